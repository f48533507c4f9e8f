import type { Language } from '../../i18n/language.js';
import { questionsText } from '../../i18n/questions.js';
import { codeBlock } from '../../platform/messages/markdown.js';
import type { TableRow } from '../../puzzle/explaining.js';

/** More would wrap on a phone. */
const MOST_COLUMNS = 10;

/** Rows lined up under the press numbers, as one code block. Labels come last, since Hangul would shift the columns. */
export function pressTable(keys: TableRow[1], rows: readonly TableRow[], language: Language): string {
  const labels = questionsText[language].rows;
  const all: TableRow[] = [[labels.press, keys.map((_, index) => index + 1)], [labels.key, keys], ...rows];
  const columns = Math.ceil(keys.length / Math.ceil(keys.length / MOST_COLUMNS));
  const blocks: string[] = [];
  for (let start = 0; start < keys.length; start += columns) {
    const lines = all.map(([label, cells]) => {
      const shown = cells
        .slice(start, start + columns)
        .map((cell, column) => String(cell).padStart(String(start + column + 1).length));
      return `${shown.join(' ')}  ${label}`.trimEnd();
    });
    blocks.push(lines.filter(Boolean).join('\n'));
  }
  return codeBlock([blocks.join('\n\n')]);
}
