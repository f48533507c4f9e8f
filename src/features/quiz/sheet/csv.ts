import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import Papa from 'papaparse';
import type { FileCause } from '../../../i18n/quiz-sheet.js';
import { type Cell, type Grid, tidied } from './grid.js';
import { MOST_CELLS } from './limits.js';

/** What spreadsheets save in English and in Korean. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp949', 'windows-1252'];
const SEPARATORS = [',', ';', '\t', '|'];

/** Excel takes this line as an instruction, and does not count it as a row. */
const SEPARATOR_LINE = /^sep=.\n/i;

/** The libraries name a text with a byte order mark differently: to iconv-lite, plain UTF-16 is little-endian. */
function encodingOf(file: Buffer): string | undefined {
  const name = detect(file, { detectEncodings: ENCODINGS }).encoding;
  return name === 'UTF-16' && file[0] === 0xfe ? 'utf-16-be' : name?.replace(/-sig$/i, '');
}

function gridOf(text: string, delimiter: string): Grid | undefined {
  const grid: Grid = [];
  let number = 0;
  let filled = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole file before it gives the first row.
    fastMode: false,
    step({ data, errors }, parser) {
      number++;
      const cells = new Map<number, Cell>();
      data.forEach((field, column) => {
        const shown = field && tidied(field);
        if (shown && ++filled <= MOST_CELLS)
          cells.set(column, shown.includes('\ufffd') ? { unreadable: 'garbled' } : shown);
      });
      if (filled > MOST_CELLS) parser.abort();
      if (cells.size > 0) grid.push({ number, cells, width: data.length, broken: errors[0] && 'openQuote' });
    },
  });
  return filled > MOST_CELLS ? undefined : grid;
}

/**
 * The file as each separator would split it. The header then tells which is meant, where counting separators would be
 * misled by a title, or by code in the questions.
 */
export function csvGrids(file: Buffer): Grid[] | FileCause {
  const encoding = encodingOf(file);
  if (!encoding || !iconv.encodingExists(encoding)) return 'notSheet';
  const text = iconv.decode(file, encoding).replace(/\r\n?/g, '\n').replace(SEPARATOR_LINE, '');
  const grids = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => gridOf(text, separator));
  return grids.every((grid) => grid !== undefined) ? grids : 'tooMuch';
}
