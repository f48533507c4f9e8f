import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageOf } from '../../../src/features/keypad/picture.js';
import { drawPage } from '../../../src/features/keypad/picture-drawing.js';
import { centreOf, HEIGHT, KEY_SIZE, PANEL, panelsOf, WIDTH } from '../../../src/features/keypad/picture-layout.js';
import { createPainter } from '../../../src/features/keypad/picture-process.js';
import { HANDS, keysOf } from '../../../src/puzzle/keypad.js';
import { isPrivate, textOf } from '../../support/member.js';
import { startWorld } from '../../support/world.js';

const pageFor = (digits: string, index = 0) => pageOf({ keys: keysOf(digits), hand: 'right' }, index);

test('sends a private, opaque PNG with alt text', async () => {
  const member = (await startWorld()).member('a');
  const reply = await member.press(await member.run('/keypad numbers:1,3,4 hand:right'), 'Picture');
  expect(isPrivate(reply)).toBe(true);
  expect(reply.attachments[0].description).toContain(
    'Left thumb: * → 1 (press 1) → 4 (press 3). Right thumb: # → 3 (press 2).',
  );
  const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
  pen.drawImage(await loadImage(reply.files[0].data), 0, 0);
  expect(pen.getImageData(0, 0, WIDTH, HEIGHT).data.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
});

test('draws the page in view, from where the thumbs then were', async () => {
  const member = (await startWorld()).member('a', { locale: 'ko' });
  const digits = `${'13'.repeat(498)}4455`;
  const trace = await member.run(`/keypad numbers:${digits} hand:right`);
  const reply = await member.press(await member.press(trace, '⏭'), '그림');
  expect(textOf(reply)).toContain('997~1000번째');
  expect(reply.attachments[0].description).toContain('왼손: 1 → 4(997번째)');
  expect(reply.files[0].data.equals(drawPage(pageFor(digits, 999)))).toBe(true);
});

test('an index past the end draws the last page', () => {
  expect(pageFor('1234567890123', 999_999_999).firstNumber).toBe(13);
});

function forRandomPages(check) {
  const inputs = fc.record({
    keys: fc.array(fc.nat(9), { minLength: 1, maxLength: 40, size: 'max' }),
    hand: fc.constantFrom(...HANDS),
  });
  fc.assert(
    fc.property(inputs, fc.nat(40), (input, index) => check(pageOf(input, index), input)),
    { seed: 67256 },
  );
}

test('a move goes one key at a time along rows and columns, in as many steps as its distance, clear of the other thumb', () => {
  const pitch = centreOf(2).x - centreOf(1).x;
  forRandomPages((page) => {
    for (const [index, { path }] of panelsOf(page).entries()) {
      const press = page.presses[index];
      const steps = path.slice(1).map(({ x, y }, at) => [Math.abs(x - path[at].x), Math.abs(y - path[at].y)].sort());
      expect(steps).toEqual(Array(press.thumb === 'L' ? press.leftDistance : press.rightDistance).fill([0, pitch]));
      expect([path[0], path.at(-1)]).toEqual([centreOf(press.from), centreOf(press.key)]);
      expect(path).not.toContainEqual(centreOf(press.thumb === 'L' ? press.after.right : press.after.left));
    }
  });
});

test('every press has a panel inside the picture that overlaps no other, with keys of 18 px or more on a phone', () => {
  forRandomPages((page) => {
    const panels = panelsOf(page);
    expect(page.presses).toMatchObject(panels.map(({ thumb, from, key }) => ({ thumb, from, key })));
    for (const [index, { corner, scale }] of panels.entries()) {
      const [width, height] = [PANEL.width * scale - 0.01, PANEL.height * scale - 0.01];
      expect(Math.min(corner.x, corner.y, WIDTH - corner.x - width, HEIGHT - corner.y - height)).toBeGreaterThan(-0.01);
      expect(KEY_SIZE * scale * 0.4).toBeGreaterThanOrEqual(18);
      const overlaps = (other) =>
        Math.abs(other.corner.x - corner.x) < width && Math.abs(other.corner.y - corner.y) < height;
      expect(panels.slice(0, index).filter(overlaps)).toEqual([]);
    }
  });
});

test('a press is numbered out of the whole trace, so its number is never a key’s', () => {
  forRandomPages((page, { keys }) => {
    expect(panelsOf(page).map(({ heading }) => heading)).toEqual(
      page.presses.map((_, offset) => `${page.firstNumber + offset}/${keys.length}`),
    );
  });
});

test('the drawn move turns a corner, and leaves the diagonal blank', async () => {
  const page = pageFor('72');
  const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
  pen.drawImage(await loadImage(drawPage(page)), 0, 0);
  const { corner, scale } = panelsOf(page)[1];
  const isInkedBetween = ([from, to]) => {
    const middle = (axis) => corner[axis] + (scale * (centreOf(from)[axis] + centreOf(to)[axis])) / 2;
    return pen.getImageData(middle('x'), middle('y'), 1, 1).data[0] < 255;
  };
  const gaps = ['74', '41', '12', '42', '75', '52'].map((pair) => keysOf(pair));
  expect(gaps.map(isInkedBetween)).toEqual([true, true, true, false, false, false]);
});

test('the picture in the docs is the first official example as it is drawn today', async () => {
  const pixelsOf = async (png) => {
    const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
    pen.drawImage(await loadImage(png), 0, 0);
    return pen.getImageData(0, 0, WIDTH, HEIGHT).data;
  };
  const [shown, drawn] = await Promise.all(['docs/trace.png', drawPage(pageFor('13458214595'))].map(pixelsOf));
  // Edges are smoothed a little differently from one processor to another.
  expect(shown.filter((value, at) => Math.abs(value - drawn[at]) > 100).length).toBeLessThan(500);
});

test('pictures asked for together each go to their own asker', async () => {
  const pages = ['1', '22', '369'].map((digits) => pageFor(digits));
  const pictures = await Promise.all(pages.map(createPainter()));
  expect(pictures.map((png, index) => png.equals(drawPage(pages[index])))).toEqual([true, true, true]);
  expect(pictures[0].equals(pictures[1])).toBe(false);
});

test('a drawing process that crashes fails its picture, and the next picture starts another', async () => {
  const paint = createPainter();
  await expect(paint({ ...pageFor('1'), presses: undefined })).rejects.toThrow('drawing process ended');
  expect((await paint(pageFor('1'))).subarray(1, 4).toString()).toBe('PNG');
});
