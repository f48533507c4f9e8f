import { puzzleOf } from '../../src/course/units.js';
import {
  finishedMessage,
  openMessage,
  postMessage,
  solutionMessage,
  tryAgainMessage,
} from '../../src/features/daily/messages.js';
import { missedButtons } from '../../src/features/daily/missed-message.js';
import { resumeMessage } from '../../src/features/daily/resume-message.js';
import { questionFor } from '../../src/questions/judge.js';
import { wrongAnswer } from './play.js';

const NOW = Date.UTC(2027, 0, 4);

/** Every message of a day whose challenge is this question, by name. A task's wrong answer is a known one. */
export function messagesOf(stored, language) {
  const own = questionFor(stored, '1');
  const on = (date, question) => ({ guildId: '1', date, createdAt: NOW, closesAt: NOW, question });
  const challenge = on('2027-01-05', own);
  const puzzle = puzzleOf(own.unit);
  const wrong = own.kind === 'program' ? puzzle.solve(own.lines, puzzle.approaches[0]) : wrongAnswer(own);
  const tally = { answered: 120, solved: 100 };
  const finished = (guess) =>
    finishedMessage(
      challenge,
      { guesses: [guess], points: 3 },
      { current: 12, best: 30 },
      language,
      ...missedButtons(12, language),
    );
  return {
    post: postMessage(
      on('2027-01-05', stored),
      [{ challenge: on('2027-01-04', stored), ...tally }],
      undefined,
      language,
    ),
    own: openMessage(challenge, language, ...missedButtons(12, language)),
    ...(own.choices.length === 0 && { again: tryAgainMessage(challenge, { guesses: [wrong] }, wrong, language) }),
    ...(own.choices.length === 0 && {
      resumed: resumeMessage(challenge, [wrong], language, ...missedButtons(12, language)),
    }),
    wrong: finished(wrong),
    right: finished(own.answer),
    solution: solutionMessage({ challenge, ...tally }, language),
  };
}
