import { button, type Row, row } from './components.js';

export interface Page<Item> {
  /** From 0. */
  page: number;
  items: Item[];
  /** The buttons that turn the page. The row is empty if there is only one. */
  turns: Row;
}

/**
 * One page of a list, or its last page if `wanted` is past the end. `idOf` must put `slot` in the id, since Discord
 * needs unique ids and two buttons can lead to the same page.
 */
export function pageOf<Item>(
  all: readonly Item[],
  size: number,
  wanted: number,
  idOf: (page: number, slot: string) => string,
): Page<Item> {
  const last = Math.max(0, Math.ceil(all.length / size) - 1);
  const page = Math.min(wanted, last);
  const buttons = [
    button(idOf(Math.max(0, page - 1), 'back'), '◀', page > 0),
    button(idOf(page, 'here'), `${page + 1}/${last + 1}`, false),
    button(idOf(Math.min(last, page + 1), 'next'), '▶', page < last),
  ];
  return { page, items: all.slice(page * size, (page + 1) * size), turns: row(...(last > 0 ? buttons : [])) };
}
