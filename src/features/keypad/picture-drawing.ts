import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { labelOf, otherThumb, PHONE, type Place } from '../../puzzle/keypad.js';
import {
  centreOf,
  HEIGHT,
  KEY_SIZE,
  PANEL,
  type Page,
  type Panel,
  type Point,
  panelsOf,
  WIDTH,
} from './picture-layout.js';

const FONT = 'Keypad Inter';
const FONT_FILE = createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-700-normal.woff2');
if (!GlobalFonts.registerFromPath(FONT_FILE, FONT)) throw new Error(`Could not load the font ${FONT_FILE}`);

const BACKGROUND = '#d5d8de';
const PAPER = '#ffffff';
const KEY_LABEL = '#666c78';
const HEADING = '#23262d';

/** The thumbs differ in shape, and each panel names its own, so colour is never needed. */
const STYLES = {
  L: { colour: '#12408f', tint: '#cddcf7', corner: KEY_SIZE / 2 },
  R: { colour: '#b84a00', tint: '#fbdcc4', corner: 4 },
};

const LABEL_SIZE = 32;
const HEADING_Y = 32;
const MARGIN = 17;
const RING = { offset: 19, scale: 0.6 };
const ARROW = { length: 20, width: 28 };

// One canvas serves every picture: the garbage collector cannot see how much native memory a discarded one holds.
const canvas = createCanvas(WIDTH, HEIGHT);
const pen = canvas.getContext('2d');

function write(text: string, { x, y }: Point, colour: string, align: 'left' | 'center' | 'right' = 'center'): void {
  pen.font = `${LABEL_SIZE}px "${FONT}"`;
  pen.textAlign = align;
  pen.fillStyle = colour;
  // Inter's digits and capitals are 0.73 of its size tall. The longest heading is narrowed to clear the thumb's letter.
  pen.fillText(text, x, y + LABEL_SIZE * 0.365, PANEL.width - 2 * MARGIN - LABEL_SIZE);
}

function fillBox({ x, y }: Point, width: number, height: number, corner: number, colour: string): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, corner);
  pen.fillStyle = colour;
  pen.fill();
}

/** An arrowhead between two neighbouring keys, so that a move's arrowheads count its distance. */
function drawStep(from: Point, to: Point, colour: string): void {
  pen.save();
  pen.translate((from.x + to.x) / 2, (from.y + to.y) / 2);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.beginPath();
  pen.moveTo(ARROW.length / 2, 0);
  pen.lineTo(-ARROW.length / 2, ARROW.width / 2);
  pen.lineTo(-ARROW.length / 2, -ARROW.width / 2);
  pen.fillStyle = colour;
  pen.fill();
  pen.restore();
}

function drawMove({ thumb, path }: Panel): void {
  const { colour, tint } = STYLES[thumb];
  pen.beginPath();
  for (const { x, y } of path) pen.lineTo(x, y);
  pen.lineWidth = KEY_SIZE - 8;
  pen.lineJoin = 'round';
  pen.strokeStyle = tint;
  pen.stroke();
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (from) drawStep(from, to, colour);
  }
}

/** The pressed key is filled. The keys on which the thumbs were before the press are outlined. */
function drawKey(place: Place, label: string, { key, thumb, from, resting }: Panel): void {
  const centre = centreOf(place);
  const isResting = place === resting;
  const { colour, corner } = STYLES[isResting ? otherThumb(thumb) : thumb];
  const isOutlined = place !== key && (place === from || isResting);
  if (place === key || isOutlined) fillBox(centre, KEY_SIZE, KEY_SIZE, corner, colour);
  if (isOutlined) fillBox(centre, KEY_SIZE - 7, KEY_SIZE - 7, corner, PAPER);
  write(label, centre, place === key ? PAPER : KEY_LABEL);
}

/** A key's ring stands at its corner, on a disc that darkens with the distance. A broken key is blacked out. */
function drawNumber(place: Place, steps: number | undefined): void {
  const { x, y } = centreOf(place);
  if (steps === undefined) {
    fillBox({ x, y }, KEY_SIZE, KEY_SIZE, 4, HEADING);
    return;
  }
  const shade = `hsl(${Math.max(10, 55 - 9 * steps)}, 100%, ${Math.max(68, 86 - 4 * steps)}%)`;
  pen.save();
  pen.translate(x + RING.offset, y - RING.offset);
  pen.scale(RING.scale, RING.scale);
  fillBox({ x: 0, y: 0 }, KEY_SIZE, KEY_SIZE, KEY_SIZE / 2, shade);
  write(String(steps), { x: 0, y: 0 }, HEADING);
  pen.restore();
}

function drawPanel(panel: Panel): void {
  const { heading, mark, thumb, labels, numbers, corner, scale } = panel;
  pen.setTransform(scale, 0, 0, scale, corner.x, corner.y);
  fillBox({ x: PANEL.width / 2, y: PANEL.height / 2 }, PANEL.width - 10, PANEL.height - 10, 14, PAPER);
  write(heading, { x: MARGIN, y: HEADING_Y }, HEADING, 'left');
  write(mark, { x: PANEL.width - MARGIN, y: HEADING_Y }, STYLES[thumb].colour, 'right');
  fillBox({ x: PANEL.width / 2, y: HEADING_Y + 24 }, PANEL.width - 10, 3, 0, BACKGROUND);
  drawMove(panel);
  for (const [at, place] of PHONE.layout.flat().entries()) drawKey(place, labels?.[at] ?? labelOf(place), panel);
  if (numbers) for (const place of PHONE.layout.flat()) drawNumber(place, numbers.get(place));
}

/** A PNG with its own opaque background, so that it reads the same in dark and light themes. It has no words. */
export function drawPage(page: Page): Buffer {
  pen.reset();
  fillBox({ x: WIDTH / 2, y: HEIGHT / 2 }, WIDTH, HEIGHT, 0, BACKGROUND);
  for (const panel of panelsOf(page)) drawPanel(panel);
  return canvas.toBuffer('image/png');
}
