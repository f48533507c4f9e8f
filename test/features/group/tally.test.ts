import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standingOf } from '../../../src/features/group/tally.js';

const day = fc.record({ answered: fc.boolean(), excused: fc.boolean(), hadOutage: fc.boolean() });
const weeks = fc.tuple(fc.array(day, { maxLength: 7 }), fc.nat(7), fc.nat(7));

/** A settled week whose dates are "0" to "6". */
function standing([days, joinedOn, goal], from = '0', to = '6') {
  const posted = days.map(({ hadOutage }, index) => ({ date: String(index), isDue: true, isOpen: false, hadOutage }));
  const member = {
    spells: [{ first_date: String(joinedOn), last_date: null }],
    entries: [],
    answeredOn: (date) => days[date].answered,
    isExcusedOn: (date) => days[date].excused,
  };
  const week = { days: posted, toCome: [], isSettled: true, rules: { goal, fine: 1000, catchup: 0 } };
  return standingOf(member, [week], { from, to });
}

test('short is the lesser of the goal and the days posted since joining, less attended and excused, and never below 0', () => {
  fc.assert(
    fc.property(weeks, ([days, joinedOn, goal]) => {
      const since = days.slice(joinedOn);
      const attended = since.filter(({ answered }) => answered).length;
      const excused = since.filter((one) => !one.answered && (one.excused || one.hadOutage)).length;
      const short = Math.max(0, Math.min(goal || 7, since.length) - attended - excused);
      expect(standing([days, joinedOn, goal])).toMatchObject({ attended, short, fine: 1000 * short });
    }),
    { seed: 14, numRuns: 1000 },
  );
});

test('two ranges that split a week add up to it', () => {
  fc.assert(
    fc.property(weeks, fc.nat(5), (week, last) => {
      const parts = [standing(week, '0', String(last)), standing(week, String(last + 1), '6')];
      for (const figure of ['attended', 'short', 'fine']) {
        expect(parts[0][figure] + parts[1][figure]).toBe(standing(week)[figure]);
      }
    }),
    { seed: 19, numRuns: 500 },
  );
});
