import { parseXML } from '@borgar/simple-xml';
import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { ZipArchive } from '@borgar/zip';
import type { FileCause } from '../../../i18n/quiz-sheet.js';
import { groupBy } from '../../../lists.js';
import { type Cell, type Grid, placeOf } from './grid.js';
import { MOST_UNPACKED_BYTES } from './limits.js';
import { spellOutRaisedText } from './raised-text.js';
import { shown } from './shown.js';

const PARTS_WITH_TEXT = /^xl\/(sharedStrings|worksheets\/[^/]+)\.xml$/;
const STYLES = 'xl/styles.xml';

/** The built-in date formats whose look depends on the country (ECMA-376, part 1, 18.8.30). */
function isLocalDate(id: number): boolean {
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
}

/**
 * For each style, whether it has such a format. The converter gives these an American look, and takes Korean Excel's
 * for amounts of money. They include what Excel makes of a typed 1/2.
 */
async function localDateStyles(zip: ZipArchive): Promise<boolean[]> {
  const styles = parseXML((await zip.readText(STYLES)) ?? '', { emptyDoc: true });
  const idsOf = (selector: string) =>
    styles.querySelectorAll(selector).map((it) => Number(it.getAttribute('numFmtId')));
  const spelledOut = new Set(idsOf('numFmts > numFmt'));
  return idsOf('cellXfs > xf').map((id) => isLocalDate(id) && !spelledOut.has(id));
}

async function converted(zip: ZipArchive): Promise<Workbook> {
  for (const name of zip.files.filter((name) => PARTS_WITH_TEXT.test(name))) {
    const xml = await zip.readText(name);
    if (!xml?.includes('vertAlign')) continue;
    const part = parseXML(xml);
    spellOutRaisedText(part);
    await zip.write(name, part.toString());
  }
  return convertBinary(zip.toArrayBuffer(), 'quiz.xlsx', { skipStyledEmptyCells: true });
}

type Sheet = Workbook['sheets'][number];

function gridOf(sheet: Sheet, book: Workbook, localDates: boolean[]): Grid {
  const from1904 = book.calculationProperties?.epoch === 1904;

  function cellOf({ v: value, f: formula, t: type, s: style = 0 }: Sheet['cells'][string]): Cell {
    if (type === 'e') return { unreadable: 'formulaError' };
    if (value === undefined || value === null) return formula === undefined ? '' : { unreadable: 'noResult' };
    const pattern = localDates[style] ? undefined : (book.styles?.[style]?.numberFormat ?? 'General');
    return shown({ value, pattern, from1904 });
  }

  const filled = Object.entries(sheet.cells)
    .map(([name, stored]) => ({ ...placeOf(name), cell: cellOf(stored) }))
    .filter(({ cell }) => cell !== '')
    .sort((a, b) => a.row - b.row || a.column - b.column);
  return [...groupBy(filled, ({ row }) => row)].map(([number, cells]) => ({
    number,
    cells: new Map(cells.map(({ column, cell }) => [column, cell])),
  }));
}

/** The sheets of an .xlsx file that are not hidden. */
export async function workbookGrids(file: Buffer): Promise<Grid[] | FileCause> {
  try {
    const zip = new ZipArchive(new Uint8Array(file).buffer);
    // Files of Numbers, Word and LibreOffice are zips too.
    if (!zip.has('xl/workbook.xml')) return 'notSheet';
    const unpacked = zip.files.reduce((sum, name) => sum + (zip.info(name)?.size ?? 0), 0);
    if (unpacked > MOST_UNPACKED_BYTES) return 'tooMuch';

    const localDates = await localDateStyles(zip);
    const book = await converted(zip);
    return book.sheets.filter(({ hidden }) => !hidden).map((sheet) => gridOf(sheet, book, localDates));
  } catch {
    return 'damaged';
  }
}
