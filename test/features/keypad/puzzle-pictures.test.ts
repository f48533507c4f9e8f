import { expect, test } from 'vitest';
import { puzzleNamed } from '../../../src/course/units.js';
import { drawPage } from '../../../src/features/keypad/picture-drawing.js';
import { centreOf, panelsOf } from '../../../src/features/keypad/picture-layout.js';
import { sayFor } from '../../../src/i18n/puzzles.js';
import { keysOf } from '../../../src/puzzle/keypad.js';
import { seededRandom } from '../../../src/puzzle/random.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { answer, questionOn } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const [broken, contest] = ['broken', 'contest'].map(puzzleNamed);
const pageOf = (puzzle, lines, approach?) => puzzle.picture(lines, sayFor(puzzle, 'en'), approach).page;

const PITCH = centreOf(2).x - centreOf(1).x;

/** How many rows and columns each arrow covers, in all. */
const arrowsOf = ({ path }) =>
  path.slice(1).map(({ x, y }, at) => (Math.abs(x - path[at].x) + Math.abs(y - path[at].y)) / PITCH);

test('the arrows of a search go round the broken keys, one for each step of the answer', () => {
  const random = seededRandom(1);
  for (let count = 0; count < 100; count++) {
    const lines = broken.small('hard', random);
    const panels = panelsOf(pageOf(broken, lines));
    expect(panels.flatMap(arrowsOf)).toEqual(Array(Number(broken.solve(lines))).fill(1));
    for (const { path, from, key } of panels) {
      expect([path[0], path.at(-1)]).toEqual([centreOf(from), centreOf(key)]);
      for (const wall of keysOf(lines[0])) expect(path).not.toContainEqual(centreOf(wall));
    }
  }
});

test('the arrows of the contest cost the least total, and under them greedy’s if that is more', () => {
  const random = seededRandom(1);
  const costOf = (panels) =>
    panels
      .flatMap((panel) => (panel.from === panel.key ? 0 : arrowsOf(panel)))
      .reduce((sum, span) => sum + span + 1, 0);
  for (let count = 0; count < 100; count++) {
    const lines = contest.small('normal', random);
    const [best, greedy] = [contest.solve(lines), contest.solve(lines, 'greedyRight')].map(Number);
    const panels = panelsOf(pageOf(contest, lines, 'greedyRight'));
    expect([costOf(panels.slice(0, 4)), costOf(panels.slice(4))]).toEqual([best, greedy > best ? greedy : 0]);
  }
});

test('a verdict’s button gives the picture of its input privately, with the way in the alt text', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice unit:bfs');
  expect(buttonsOf(message).map(({ label }) => label)).not.toContain('Picture');
  const { lines } = await questionOn(world, message);
  const reply = await member.press(await answer(world, member, message), 'Picture');
  expect(isPrivate(reply)).toBe(true);
  expect(reply.files[0].data.equals(drawPage(pageOf(broken, lines)))).toBe(true);
  expect((await member.forge(message, 'puzzle-picture:broken::58:4')).attachments[0].description).toContain(
    '* → 7 → 4',
  );
  expect(textOf(await member.forge(message, 'puzzle-picture:broken::58:5'))).toContain('no longer in use');
});

test('a counterexample’s picture is of the member’s own', async () => {
  const member = (await startWorld()).member('a');
  const message = await member.run('/practice unit:dp kind:break difficulty:hard');
  const reply = await member.press(await member.fill(message, 0, '1515066'), 'Picture');
  expect(
    reply.attachments[0].description
      .match(/best: [^.]*/)[0]
      .match(/(?<=→ )\d/g)
      .join(''),
  ).toBe('1515066');
});
