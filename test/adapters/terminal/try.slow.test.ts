import { expect, test } from 'vitest';
import { program } from './try-helpers.js';

test('runs a study group in a thread, with a co-organiser', () => {
  const { status, stdout } = program([
    'try',
    'as co co-organiser',
    '/setup daily channel:#study/daily time:0:00 timezone:UTC thread:true',
    '/setup group reminder:2 fine:500',
    '/setup roster member:@mina action:add',
    '/setup problem title:A+B',
    'wait 9d',
    '/setup erase',
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/cannot hold threads.*#study\/daily ──\n.*A\+B\n\[1\] I solved it.*Still to answer:\n@mina/s);
  expect(stdout).toMatch(/Summary.*mina \d days? short · .*Manage Server/s);
});
