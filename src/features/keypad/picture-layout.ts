import type { Frame, Sketch } from '../../puzzle/explaining.js';
import { PHONE, type Place } from '../../puzzle/keypad.js';
import { wayBetween } from '../../puzzle/puzzle.js';
import type { Thumbs } from '../../puzzle/rule.js';
import type { Press } from '../../puzzle/solver.js';

// Each press has a small keypad of its own, like the panels of a comic. On one keypad, twelve moves along the same
// rows and columns would run over each other.

/** One page of a trace. */
export interface TracePage {
  before: Thumbs;
  presses: Press[];
  /** The number of the first press, counting from 1. */
  firstNumber: number;
  /** How many presses the whole trace has. */
  total: number;
}

export interface Point {
  x: number;
  y: number;
}

export type Page = TracePage | Sketch;

export interface Panel extends Frame {
  from: Place;
  key: Place;
  /** The centres of the keys on its way. */
  path: Point[];
  /** Its top left corner in the picture. */
  corner: Point;
  scale: number;
}

// A phone shows the picture at about 40% of this size.
export const WIDTH = 900;
export const HEIGHT = 1020;

// The measures within a panel, before it is scaled.
export const PANEL = { width: 225, height: 340 };
export const KEY_SIZE = 46;
const PITCH = 72;
const FIRST_ROW = 86;

function sketchOf({ presses, firstNumber, total }: TracePage): Sketch {
  const frames = presses.map((press, index) => {
    const { thumb, from, key, after } = press;
    const resting = thumb === 'L' ? after.right : after.left;
    // A move that turns goes up or down in the thumb's own column, where the other thumb never is.
    const way = wayBetween(from, key, PHONE.columnThumb(key) ? 'across' : 'upOrDown');
    return { heading: `${firstNumber + index}/${total}`, mark: thumb, thumb, way, resting };
  });
  return { frames };
}

/** The panels in reading order, as large as their number allows. */
export function panelsOf(page: Page): Panel[] {
  const { frames, columns = Math.min(frames.length, Math.ceil(Math.sqrt((frames.length * 4) / 3))) } =
    'frames' in page ? page : sketchOf(page);
  const rows = Math.ceil(frames.length / columns);
  const scale = Math.min(WIDTH / (columns * PANEL.width), HEIGHT / (rows * PANEL.height));
  return frames.map((frame, index) => ({
    ...frame,
    from: frame.way[0] as Place,
    key: frame.way.at(-1) as Place,
    path: frame.way.map(centreOf),
    corner: {
      x: WIDTH / 2 + ((index % columns) - columns / 2) * PANEL.width * scale,
      y: HEIGHT / 2 + (Math.floor(index / columns) - rows / 2) * PANEL.height * scale,
    },
    scale,
  }));
}

export function centreOf(place: Place): Point {
  const { row, column } = PHONE.positionOf(place);
  return { x: PANEL.width / 2 + (column - 1) * PITCH, y: FIRST_ROW + row * PITCH };
}
