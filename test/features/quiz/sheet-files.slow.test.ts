// These go through the reading process. LibreOffice Calc saved the files in sheet-files/.
import { readFileSync } from 'node:fs';
import { ZipArchive } from '@borgar/zip';
import { expect, test } from 'vitest';
import { createSheetReader, SHEET_LIMITS, templateFile } from '../../../src/features/quiz/sheet/index.js';
import { refused } from '../../../src/features/quiz/sheet/reading.js';

const readSheet = createSheetReader();
const saved = (name: string) => readFileSync(new URL(`sheet-files/${name}`, import.meta.url));

const SHEET = 'xl/worksheets/sheet2.xml';

/** formats.xlsx with some of its XML replaced. */
async function edited(...edits: [part: string, from: string | RegExp, to: string][]): Promise<Buffer> {
  const zip = new ZipArchive(new Uint8Array(saved('formats.xlsx')).buffer);
  for (const [part, from, to] of edits) {
    const xml = (await zip.readText(part)) ?? '';
    expect(xml).toMatch(from);
    await zip.write(part, xml.replace(from, to));
  }
  return Buffer.from(zip.toArrayBuffer());
}

/** With the number 1024 in B4 replaced. */
const withCell = (xml: string) => edited([SHEET, /<c r="B4".*?<\/c>/, xml]);

test.each(['kahoot.xlsx', 'kahoot.csv'])('%s is read as it is, with right answers by number', async (name) => {
  expect(await readSheet(saved(name))).toEqual({
    questions: [
      { text: 'What is 1 + 1?', answers: ['2', '1', '4', '3'], right: [0], seconds: 20 },
      { text: 'Which are even?', answers: ['2', '3', '4', '5'], right: [0, 2], seconds: 60 },
      { text: '큐는 선입선출이다.', answers: ['맞다', '아니다'], right: [0], seconds: 5 },
    ],
  });
});

test('cells read as they are shown, from the first sheet that has questions', async () => {
  expect(await readSheet(saved('formats.xlsx'))).toEqual({
    questions: [
      { text: 'Numbers', answers: ['1024', '50%', '1/2', '2.50'], right: [1] },
      { text: 'Large and small', answers: ['123456789012', '15,000원', '-0.25', '007'], right: [3] },
      { text: 'Dates', answers: ['2026-01-02', '1/2', '13:30', '1/2'], right: [0] },
      { text: 'Formulas', answers: ['1024', '0.3', 'ab', 'FALSE'], right: [2] },
      { text: 'Booleans', answers: ['TRUE', 'FALSE'], right: [0] },
      { text: 'Which is not <b> & slow?', answers: ['2¹⁰', 'log₂ n', 'n^(1/2)', '210'], right: [0] },
      { text: 'for i in range(2):\n    print(i)', answers: ['0\n1', '1\n2'], right: [0] },
    ],
  });
});

test('raised text is kept in a cell that holds its own text', async () => {
  const raised = '<r><t>n</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>';
  const file = await withCell(`<c r="B4" t="inlineStr"><is>${raised}</is></c>`);
  expect(await readSheet(file)).toHaveProperty('questions.0.answers.0', 'n²');
});

test('dates may count from 1904', async () => {
  const file = await edited(['xl/workbook.xml', 'date1904="false"', 'date1904="1"']);
  expect(await readSheet(file)).toHaveProperty('questions.2.answers', ['2030-01-03', '1/3', '13:30', '1/2']);
});

test('a hidden sheet is not read', async () => {
  const file = await edited(['xl/workbook.xml', 'sheetId="2" state="visible"', 'sheetId="2" state="hidden"']);
  expect(await readSheet(file)).toEqual(refused('noHeader'));
});

test('an error or a rounded number is refused with its cell, in the columns that are read', async () => {
  expect(await readSheet(saved('unreadable.xlsx'))).toEqual({
    problems: [
      { cause: 'formulaError', cell: 'B2' },
      { cause: 'lostDigits', cell: 'B3' },
    ],
  });
});

test('a formula with no saved result is refused with its cell', async () => {
  const file = await withCell('<c r="B4"><f>2^10</f><v></v></c>');
  expect(await readSheet(file)).toEqual({ problems: [{ cause: 'noResult', cell: 'B4' }] });
});

// Excel gives 16 to a typed 1/2. Korean Excel has 31 and 55 for dates.
test.each([14, 16, 31, 55])('a date in the built-in format %i is refused with its cell', async (id) => {
  const file = await edited(
    ['xl/styles.xml', /(<cellXfs[^>]*><xf .*?<\/xf>)<xf numFmtId="\d+"/, `$1<xf numFmtId="${id}"`],
    [SHEET, /<c r="B4".*?<\/c>/, '<c r="B4" s="1"><v>46024</v></c>'],
  );
  expect(await readSheet(file)).toHaveProperty('problems.0', { cause: 'localDate', cell: 'B4' });
});

test('a file of another kind is refused', async () => {
  const numbers = new ZipArchive();
  await numbers.write('Index/Document.iwa', 'tables');
  for (const file of [saved('old.xls'), Buffer.from(numbers.toArrayBuffer()), Buffer.from('%PDF-1.7\n1 0 obj')]) {
    expect(await readSheet(file)).toEqual(refused('notSheet'));
  }
  expect(await readSheet(saved('kahoot.xlsx').subarray(0, 3000))).toEqual(refused('damaged'));
});

test('a file of the largest size is read', async () => {
  const file = Buffer.alloc(SHEET_LIMITS.bytes, '\n');
  templateFile('ko').data.copy(file);
  expect(await readSheet(file)).toHaveProperty('questions.length', 3);
});

test('a cell in the far corner changes nothing', async () => {
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  const file = await edited([SHEET, '</sheetData>', `${corner}</sheetData>`]);
  expect(await readSheet(file)).toHaveProperty('questions.length', 7);
});

test('a workbook that unpacks to too much is refused', async () => {
  const file = await edited([SHEET, '</sheetData>', `${' '.repeat(3_000_000)}</sheetData>`]);
  expect(await readSheet(file)).toEqual(refused('tooMuch'));
});

test('a zip that hides its size is stopped by the cap on memory', async () => {
  const size = 250_000_000;
  const zip = new ZipArchive(new Uint8Array(saved('formats.xlsx')).buffer);
  await zip.write(SHEET, new Uint8Array(size));
  const file = Buffer.from(zip.toArrayBuffer());
  const stated = Buffer.from(new Uint32Array([size]).buffer);
  for (const at of [file.indexOf(stated), file.lastIndexOf(stated)]) file.writeUInt32LE(5000, at);
  // Unpacked to its end, it would be found damaged instead.
  expect(await readSheet(file)).toEqual(refused('tooMuch'));
});

test('ten files wait their turn, and one more is turned away', async () => {
  const readings = await Promise.all(Array.from({ length: 11 }, () => readSheet(saved('kahoot.xlsx'))));
  expect(readings.pop()).toEqual(refused('busy'));
  for (const reading of [...readings, await readSheet(saved('kahoot.xlsx'))])
    expect(reading).toHaveProperty('questions');
});
