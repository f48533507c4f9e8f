// The programs that the judge's benchmark submits, and what python3 and node say of them.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PUZZLE_NAMES, puzzleNamed } from '../src/course/units.js';
import { DIGITS } from '../src/puzzle/keypad.js';
import { drawText, type Lines, typeOf } from '../src/puzzle/puzzle.js';
import { between, pick, seededRandom, shuffled } from '../src/puzzle/random.js';
import { argumentsOf } from '../src/puzzle/signature.js';

const SEED = 20_270_105;
const SECONDS_FOR_CASES = 10;
const SECONDS_UNTIL_HUNG = 20;

/** Reads FOLDER/PUZZLE/NAME.py and NAME.js. */
export function programsIn(folder: string, source: string) {
  const puzzles = readdirSync(folder).filter((name) => PUZZLE_NAMES.includes(name));
  return puzzles.flatMap((name) =>
    readdirSync(join(folder, name))
      .filter((file) => /\.(py|js)$/.test(file))
      .map((file) => {
        const path = join(folder, name, file);
        const code = readFileSync(path, 'utf8');
        const puzzle = puzzleNamed(name);
        const isLeetCode = puzzle.leetCode && code.includes(puzzle.leetCode.name);
        const style = isLeetCode ? 'leetCode' : /\bsolution\b/.test(code) ? 'function' : 'script';
        const signature = isLeetCode ? puzzle.leetCode : puzzle.signature;
        return { label: path, source, code, puzzle, style, signature, isPython: file.endsWith('.py') };
      }),
  );
}

const SWAPS = { '<': '<=', '<=': '<', '>': '>=', '>=': '>', '==': '!=', '!=': '==', '===': '!==', '!==': '===' };
Object.assign(SWAPS, { '+': '-', '-': '+', '+=': '=', min: 'max', and: 'or', or: 'and', '&&': '||', '||': '&&' });
/** Comments and strings are matched whole, so that nothing inside them is taken for a token. */
const TOKENS = /#.*|\/\*[\s\S]*?\*\/|(?<!\S)\/\/ \D.*|"""[\s\S]*?"""|".*?"|'.*?'|\w+|[-+<>=!&|]+/g;

/** Copies of a program with one operator swapped, or one number made larger by 1. */
export function mutantsOf(program, count: number) {
  const { code, label } = program;
  const places = [...code.matchAll(TOKENS)].filter(([token]) => Object.hasOwn(SWAPS, token) || /^\d+$/.test(token));
  return shuffled(places, seededRandom(SEED + code.length))
    .slice(0, count)
    .map(({ 0: token, index }) => {
      const swapped = SWAPS[token] ?? Number(token) + 1;
      const before = code.slice(0, index).split('\n');
      return {
        ...program,
        source: 'mutant',
        label: `${label}:${before.length}:${before.at(-1).length + 1} (${token} to ${swapped})`,
        code: code.slice(0, index) + swapped + code.slice(index + token.length),
      };
    });
}

/** An input whose last line has only some of the characters, so that the benchmark does not share the judge's blind spots. */
function lopsided(puzzle, size: number, random): Lines {
  const lines = puzzle.sized(size, random);
  if (!['text', 'keys'].includes(typeOf(puzzle, puzzle.fields.at(-1)))) return lines;
  const all = puzzle.alphabet ?? DIGITS;
  const some = shuffled(all, random).slice(0, between(1, all.length, random));
  const changed = [...lines.slice(0, -1), drawText(size, some, random)];
  return puzzle.accepts(changed) ? changed : lines;
}

/** `likeJudge` is about what the judge tries: the edges, hundreds of small inputs and a few large ones. */
function drawInputs(puzzle) {
  const random = seededRandom(SEED);
  const sizes = (count: number, most: number) => Array.from({ length: count }, () => between(1, most, random));
  const large = [100, 10, 1].map((divisor) => puzzle.fullSize / divisor);
  const drawn = [...sizes(500, 20), ...large].map((size) => puzzle.sized(size, random));
  return {
    likeJudge: [puzzle.example, ...puzzle.edges, ...drawn],
    more: sizes(2500, 60).map((size) => lopsided(puzzle, size * pick([1, 1, 1, 5], random), random)),
  };
}

const inputsByPuzzle = new Map();
const answers = new Map();

function caseOf({ puzzle, style, signature }, given: Lines) {
  const isTaken = (line: number) => signature.parameters.some((parameter) => parameter.line === line);
  const lines = given.map((text, line) => (isTaken(line) ? text : '-'));
  const text = `${lines.join('\n')}\n`;
  const key = puzzle.name + text;
  if (!answers.has(key)) answers.set(key, puzzle.solve(lines));
  const isText = style === 'script' || signature.returns === 'text';
  return {
    text,
    arguments: argumentsOf(signature, lines),
    expected: isText ? answers.get(key) : Number(answers.get(key)),
  };
}

/** Gives `failure` if an input failed, and `isHung` if the program had to be stopped or brought its interpreter down. */
export function runNatively(program, inputs: readonly Lines[], folder: string) {
  const { code, style, signature, isPython } = program;
  const cases = inputs.map((lines) => caseOf(program, lines));
  const input = JSON.stringify({ code, style, name: signature.name, cases, seconds: SECONDS_FOR_CASES });
  const [command, runner] = isPython ? ['python3', 'run.py'] : [process.execPath, 'run.js'];
  const startedAt = performance.now();
  const options = { input, cwd: folder, timeout: 1000 * SECONDS_UNTIL_HUNG, encoding: 'utf8' } as const;
  const { stdout, stderr, signal, error } = spawnSync(command, [resolve('bench/native', runner)], options);
  if (signal) return { isHung: true, passed: 0 };
  if (!stdout) throw error ?? new Error(`${program.label}: ${stderr}`);
  return { ...JSON.parse(stdout), time: performance.now() - startedAt };
}

/** Adds `truth`, which is right, wrong or hung, and `nativeTime` for the inputs that are like the judge's. */
export function settled(program, folder: string) {
  const { puzzle } = program;
  if (!inputsByPuzzle.has(puzzle)) inputsByPuzzle.set(puzzle, drawInputs(puzzle));
  const { likeJudge, more } = inputsByPuzzle.get(puzzle);
  const first = runNatively(program, likeJudge, folder);
  const isWhole = first.passed === likeJudge.length;
  const rest = isWhole ? runNatively(program, more, folder) : { ...first, passed: 0 };
  const truth = rest.isHung ? 'hung' : rest.failure === undefined ? 'right' : 'wrong';
  const isCutShort = truth === 'right' && rest.passed < more.length;
  return {
    ...program,
    truth,
    isCutShort,
    failure: rest.failure,
    passed: first.passed + rest.passed,
    nativeTime: first.time,
  };
}
