import { format, isDateFormat } from 'numfmt';
import { type Cell, tidied } from './grid.js';

export interface Stored {
  value: string | number | boolean;
  /** The number format, such as "0%". It is undefined if the file leaves it to the reader's country. */
  pattern: string | undefined;
  /** Whether day 0 is in 1904, as in workbooks from old Macs. */
  from1904: boolean;
}

const DAYS_FROM_1900_TO_1904 = 1462;

/** A spreadsheet keeps 15 digits, and turns the rest of a longer number into zeros. */
const FIRST_ROUNDED_NUMBER = 1e15;

/** The system's own long date, time or weekday. */
const LEFT_TO_THE_SYSTEM = /\[\$-(F[48]00|x-sys)|aaa/i;

/** A value as its spreadsheet shows it. */
export function shown({ value, pattern, from1904 }: Stored): Cell {
  if (typeof value === 'string') return tidied(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (pattern === undefined || LEFT_TO_THE_SYSTEM.test(pattern)) return { unreadable: 'localDate' };
  if (Math.abs(value) >= FIRST_ROUNDED_NUMBER && !/e\+/i.test(pattern)) return { unreadable: 'lostDigits' };
  // Excel alone shortens a long whole number to 1.23457E+11, which nobody means.
  if (Number.isInteger(value) && /^(general|@)$/i.test(pattern)) return String(value);
  try {
    const isDay = isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
    return tidied(format(pattern, from1904 && isDay ? value + DAYS_FROM_1900_TO_1904 : value)).replace(/ +/g, ' ');
  } catch {
    return { unreadable: 'unknownFormat' };
  }
}
