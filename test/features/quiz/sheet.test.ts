import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { csvGrids } from '../../../src/features/quiz/sheet/csv.js';
import { problemLines, SHEET_LIMITS, type SheetProblem, templateFile } from '../../../src/features/quiz/sheet/index.js';
import { questionsIn } from '../../../src/features/quiz/sheet/questions.js';
import { refused } from '../../../src/features/quiz/sheet/reading.js';
import { LANGUAGES } from '../../../src/i18n/language.js';

/** What the reading process does with a CSV file. */
function read(file: string | Buffer) {
  const grids = csvGrids(Buffer.from(file));
  return typeof grids === 'string' ? refused(grids) : questionsIn(grids);
}

const HEADER = 'Question,A,B,C,D,Answer,Seconds,Explanation';
const readRows = (...rows: string[]) => read([HEADER, ...rows].join('\n'));
const problemsOf = (reading: ReturnType<typeof read>) => ('problems' in reading ? reading.problems : []);

describe('CSV as it is saved', () => {
  const rows = [
    ['3주차 퀴즈'],
    [],
    ['번호', '문제', '보기1', '보기2', '보기3', '정답', '해설'],
    ['1', '"  if a, b;\r\n    print(""똠"")"', '1024', '50%', '1/2', '3', '분수예요'],
    ['2', '', '', '', '', '', ''],
  ];
  const questions = [
    { text: '  if a, b;\n    print("똠")', answers: ['1024', '50%', '1/2'], right: [2], explanation: '분수예요' },
  ];

  test.each([
    ['utf8', false, ',', '\n'],
    ['utf8', true, ',', '\r\n'],
    ['utf8', false, ';', '\r'],
    ['cp949', false, ',', '\r\n'],
    ['utf16le', true, '\t', '\r\n'],
    ['utf16be', true, ',', '\n'],
  ])('%s, with a mark: %s, %j and %j', (encoding, addBOM, separator, newline) => {
    const text = rows.map((cells) => cells.join(separator)).join(newline);
    expect(read(iconv.encode(text, encoding, { addBOM }))).toEqual({ questions });
  });

  test('Western Excel', () => {
    expect(read(iconv.encode('Question;A;B;Answer\nWhat’s 1,5 × 2?;café;3;B', 'windows-1252'))).toEqual({
      questions: [{ text: 'What’s 1,5 × 2?', answers: ['café', '3'], right: [1] }],
    });
  });

  test('rows are numbered as a spreadsheet shows them', () => {
    const reading = read(`sep=,\nTitle\n\n${HEADER}\n"Two\nlines",x,y,,,A\n\n${HEADER}\nq,x,y,,,`);
    expect(reading).toEqual({ problems: [{ cause: 'noRight', row: 7 }] });
  });

  test('invisible characters are dropped', () => {
    expect(readRows('q\u200b\u0007,x\u00a0,y,,,x')).toEqual({
      questions: [{ text: 'q', answers: ['x', 'y'], right: [0] }],
    });
  });
});

test.each([
  'Question,A,B,Answer,Time,Why',
  'QUESTION:,Option 1,Option 2,Correct option,Time limit (sec),Explanation (optional)',
  'Question text,Choice (A),Choice (B),Answer (A-D),Seconds,Reason',
  'question,answer_1,answer_2,correct_answer,time_limit,explanation',
  '문제,보기 1,보기 2,정답 번호,제한 시간(초),해설',
  '질문,①,②,답,시간,풀이',
  '문항,1번,2번,정답(1~4),초,설명',
])('the header %s', (header) => {
  expect(read(`${header}\nq,x,y,2,20초,because`)).toEqual({
    questions: [{ text: 'q', answers: ['x', 'y'], right: [1], seconds: 20, explanation: 'because' }],
  });
});

describe('the right answer', () => {
  test.each([
    ...['2', '2.0', 'b', '(B)', '2번', '②', '보기2', 'Answer B', 'Rome', ' ROME ', 'B. Rome', '② Rome'].map(
      (cell): [string, string, number[]] => ['Paris,Rome,Oslo,', cell, [1]],
    ),
    ...['1,3', 'C, A', '1 and 3', '①③', 'Paris; Oslo', '보기 1, 보기 3'].map((cell): [string, string, number[]] => [
      'Paris,Rome,Oslo,',
      cell,
      [0, 2],
    ]),
    ['x,,y,', '3', [1]],
    ['1,2,3,4', '2', [1]],
    ['10,20,30,40', '3', [2]],
    ['3,4,,', '4', [1]],
    ['2,1,,', 'Answer 2', [1]],
    ['true,True,,', 'True', [1]],
    ['x,x,y,', 'C', [2]],
    ['x,x,y,', 'A, B', [0, 1]],
    ['x,y,"x, y",', 'x, y', [2]],
  ])('among %s, %j is %j', (answers, cell, right) => {
    expect(readRows(`q,${answers},"${cell}"`)).toMatchObject({ questions: [{ right }] });
  });

  test.each([
    ['2,3,4,5', '2'],
    ['2,3,4,5', '2.0'],
    ['2,4,6,8', '2, 4'],
    ['Java,C,Go,', 'C'],
    ['the,a,,', 'A'],
    ['xy,XY,z,', 'Xy'],
  ])('among %s, %j could mean two', (answers, value) => {
    expect(readRows(`q,${answers},"${value}"`)).toEqual({ problems: [{ cause: 'ambiguousRight', row: 2, value }] });
  });
});

test.each([
  [',x,y,,,A', { cause: 'noQuestion', row: 2 }],
  ['q,x,,,,A', { cause: 'fewAnswers', row: 2 }],
  ['q,x,y,,,C', { cause: 'unknownRight', row: 2, value: 'C' }],
  ['q,x,y,,,0', { cause: 'unknownRight', row: 2, value: '0' }],
  ['q,x,x,y,,A', { cause: 'sameAnswers', row: 2, value: 'x' }],
  ['q,y,x, x,,x', { cause: 'sameAnswers', row: 2, value: 'x' }],
  ['q,x,y,,,A,4', { cause: 'badSeconds', row: 2, value: '4' }],
  ['q,x,y,,,A,6 min', { cause: 'badSeconds', row: 2, value: '6 min' }],
  ['q, or not,1,2,3,4,1,20,why', { cause: 'extraCells', row: 2 }],
  ['"q,x,y,,,A\n"r",x,y,,,A', { cause: 'openQuote', row: 2 }],
  ['q,x\ufffd,y,,,A', { cause: 'garbled', cell: 'B2' }],
])('the row %j is refused', (row, problem) => {
  expect(readRows(row)).toEqual({ problems: [problem] });
});

test.each([
  ['', { cause: 'noHeader' }],
  ['q,x,y,A', { cause: 'noHeader' }],
  [`${HEADER}\n,,,,,,20,`, { cause: 'noQuestions' }],
  ['Question,A,B,Answer,Correct\nq,x,y,A,B', { cause: 'repeatedHeading', row: 1, value: 'Correct' }],
  ['Question,A,B,C,D,E,Answer\nq,v,w,x,y,z,A', { cause: 'manyAnswers', row: 2 }],
])('the file %j is refused', (file, problem) => {
  expect(read(file)).toEqual({ problems: [problem] });
});

describe('limits', () => {
  test.each([
    ['A2', SHEET_LIMITS.questionLength, (count: number) => `${'가'.repeat(count)},x,y,,,A`],
    ['A2', SHEET_LIMITS.questionLines, (count: number) => `"${'q\n'.repeat(count)}",x,y,,,A`],
    ['C2', SHEET_LIMITS.answerLength, (count: number) => `q,x,${'y'.repeat(count)},,,A`],
    ['H2', SHEET_LIMITS.explanationLength, (count: number) => `q,x,y,,,A,,${'e'.repeat(count)}`],
  ])('%s takes %i and no more', (cell, most, row) => {
    expect(readRows(row(most))).toHaveProperty('questions');
    expect(readRows(row(most + 1))).toMatchObject({ problems: [{ cell, most, count: most + 1 }] });
  });

  test('a file takes 100 questions', () => {
    expect(readRows(...Array(100).fill('q,x,y,,,A'))).toHaveProperty('questions.length', 100);
    expect(readRows(...Array(101).fill('q,x,y,,,A'))).toEqual({ problems: [{ cause: 'manyQuestions', row: 102 }] });
  });

  test('a table of other data is refused', () => {
    expect(read('1,2\n'.repeat(30_000))).toEqual(refused('tooMuch'));
  });
});

describe('the lines about problems', () => {
  test('rows with one cause share a line, and what a member wrote stays text', () => {
    const problems = problemsOf(readRows('q,x,y', 'q,x,y,,,"`@everyone\n# hi"', 'q,x,y'));
    expect(problemLines(problems, 'en')).toEqual([
      '**Rows 2, 4**: the right answer is empty.',
      '**Row 3**: the right answer (`ˋ@everyone # hi`) is not the number, letter or text of any answer.',
    ]);
  });

  test.each(LANGUAGES)('each of 100 bad rows is named, in %s', (language) => {
    const numbers = Array.from({ length: 100 }, (_, at) => at + 2);
    const problems = problemsOf(readRows(...numbers.map((row) => `,x,y,,,답${row},시간${row}`)));
    const lines = problemLines(problems, language);
    expect(lines).toHaveLength(3);
    for (const line of lines) expect(line).toContain(numbers.join(', '));
  });

  test.each(LANGUAGES)('more than a message holds are counted, in %s', (language) => {
    const problems = Array.from(
      { length: 900 },
      (_, at): SheetProblem => ({ cause: 'localDate', cell: `AB${at + 1}` }),
    );
    const lines = problemLines(problems, language);
    const named = lines[0]?.match(/AB\d+/g) ?? [];
    expect(lines.join('\n').length).toBeLessThanOrEqual(2500);
    expect(lines[1]).toContain(String(900 - named.length));
  });
});

test.each(LANGUAGES)('the template has the mark that Excel needs, and reads back, in %s', (language) => {
  const { data } = templateFile(language);
  expect(data.toString('hex', 0, 3)).toBe('efbbbf');
  expect(read(data)).toMatchObject({ questions: [{ right: [1], seconds: 20 }, { right: [0] }, { right: [0] }] });
});
