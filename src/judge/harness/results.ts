import { COURSE_LANGUAGES, type CourseLanguage } from '../../course/code-languages.js';
import type { Lines } from '../../puzzle/puzzle.js';
import type { Ending, Stop } from '../../sandbox/calls.js';
import { checksumOf, MODULUS, NO_ROOM } from './format.js';

export type ResultsProblem = 'otherPuzzle' | 'otherCases' | 'noBeginning' | 'noMiddle' | 'noEnd';

export type Results =
  | {
      puzzle: string;
      language: CourseLanguage;
      problem?: undefined;
      /** One for each case, in order. If the run ended early, the last is `stopped`, for the case at which it did. */
      endings: Ending[];
    }
  /** A paste that lacks both its beginning and its end names no puzzle or language. */
  | { puzzle?: string; language?: CourseLanguage; problem: ResultsProblem; endings: [] };

const LABEL = `([\\w-]+):(${COURSE_LANGUAGES.join('|')}):(\\d+):([0-9a-f]+);`;
const BEGIN = new RegExp(`@begin:${LABEL}`, 'g');
const END = new RegExp(`@end:${LABEL}`);
const RECORD = /@(\d{1,3})=([^;@]+);/g;

/** Reads what a harness printed, among any other text. Results for other cases than the `wanted` ones are refused. */
export function resultsIn(text: string, wanted?: { puzzle: string; cases: readonly Lines[] }): Results | undefined {
  const joined = text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '').replace(/[“”]/g, '"');
  // A terminal may still show earlier runs.
  const begin = [...joined.matchAll(BEGIN)].at(-1);
  const run = begin ? joined.slice(begin.index + begin[0].length) : joined;
  const end = END.exec(run);
  const records = [...run.slice(0, end?.index).matchAll(RECORD)];
  const label = begin ?? end;
  if (!label) return records.length < 2 ? undefined : { problem: 'noBeginning', endings: [] };

  const [, puzzle = '', language, count, checksum] = label;
  const source = { puzzle, language: language as CourseLanguage };
  const refused = (problem: ResultsProblem): Results => ({ ...source, problem, endings: [] });
  if (wanted && wanted.puzzle !== puzzle) return refused('otherPuzzle');
  if (wanted && checksumOf(wanted.cases) !== checksum) return refused('otherCases');
  if (!begin) return refused('noBeginning');
  if (!addUp(records) || records.length > Number(count)) return refused('noMiddle');

  const endings = records.map(([, , value = '']) => endingOf(value));
  const last = records.at(-1);
  if (last?.[2] === NO_ROOM || endings.length === Number(count)) return { ...source, endings };
  if (end) return refused('noMiddle');
  const after = last ? run.slice(last.index + last[0].length) : run;
  // A record is printed in one piece, so half of one means that the paste was cut, and not that the run was.
  if (after.startsWith('@')) return refused('noEnd');
  return { ...source, endings: [...endings, { stopped: stopIn(after) }] };
}

function addUp(records: readonly RegExpExecArray[]): boolean {
  let length = 0;
  return records.every(([, number, value = '']) => {
    length += value.length;
    return length % MODULUS === Number(number);
  });
}

/** Why a run ended early, by what the terminal showed next. That text has lost its spaces. */
function stopIn(after: string): Stop {
  if (/\^C|Interrupt|SIGINT|Terminated|exitcode130|timedout|timeout|timelimit|시간/i.test(after)) return 'time';
  return /Killed|outofmemory/i.test(after) ? 'memory' : 'crash';
}

function endingOf(escaped: string): Ending {
  if (escaped === NO_ROOM) return { stopped: 'output' };
  const value = escaped.replace(/(?:%[0-9a-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  if (value.startsWith('"')) return { returned: JSON.stringify(value.slice(1, -1)) };
  if (!value.startsWith('!')) return { returned: asJson(value) };
  const [kind = '', line, ...message] = value.slice(1).split(':');
  return { error: { kind, message: message.join(':'), line: Number(line) > 0 ? Number(line) : undefined } };
}

/** JSON is kept as it was written, so large numbers stay exact. What JSON lacks, such as NaN, becomes a text. */
function asJson(value: string): string {
  try {
    JSON.parse(value);
    return value;
  } catch {
    return JSON.stringify(value);
  }
}
