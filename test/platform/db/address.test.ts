import { expect, test } from 'vitest';
import { parseStorage } from '../../../src/config.js';

test.each([...':=;?*<>|"'])('a path with %s in it is refused', (character) => {
  expect(() => parseStorage({ DATABASE_URL: `data/key${character}pad.db` })).toThrow(/^DATABASE_URL /);
});
