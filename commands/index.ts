import type { Erasures } from '../src/features/privacy/erasures.js';
import type { AnswerQueue } from '../src/features/quiz/answers.js';
import type { Judging } from '../src/judge/queue.js';
import type { Command } from '../src/platform/interactions/command.js';
import type { Guards } from '../src/records/spoilers.js';
import { daily } from './daily.js';
import { debug } from './debug.js';
import { group } from './group.js';
import { help } from './help.js';
import { keypad } from './keypad.js';
import { leaderboard } from './leaderboard.js';
import { mydata } from './mydata.js';
import { practice } from './practice.js';
import { quiz } from './quiz.js';
import { setup } from './setup.js';
import { stats } from './stats.js';

/** The only list: registration, dispatch, /help and the terminal all read it. */
export function createCommands(guards: Guards, answers: AnswerQueue, erasures: Erasures, judging: Judging): Command[] {
  return [
    keypad(guards),
    debug(judging),
    practice(judging),
    daily(judging),
    group,
    quiz(answers),
    leaderboard,
    stats,
    setup(erasures),
    mydata,
    help,
  ];
}
