import { existsSync, readFileSync } from 'node:fs';
import { parse, YAMLError } from 'yaml';
import type * as z from 'zod';

/** Something wrong in one of the course's files, in words for its author. */
export class CourseError extends Error {
  constructor(file: string, problem: string) {
    super(`${file}: ${problem}`);
  }
}

export function readText(file: string): string {
  if (!existsSync(file)) throw new CourseError(file, 'this file is missing');
  try {
    return new TextDecoder('utf-8', { fatal: true })
      .decode(readFileSync(file))
      .replace(/\r\n?/g, '\n')
      .normalize()
      .trim();
  } catch {
    throw new CourseError(file, 'save this file as UTF-8');
  }
}

/** Reads YAML of a known shape. Every value is text, so that an author need not quote `0` or `no`. */
export function readYaml<Value>(file: string, shape: z.ZodType<Value>, text = readText(file)): Value {
  try {
    const read = shape.safeParse(parse(text, { schema: 'failsafe' }), {
      error: ({ input }) => (input === undefined ? 'is missing' : undefined),
    });
    if (read.success) return read.data;
    const problems = read.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
    throw new CourseError(file, problems.join('; '));
  } catch (error) {
    throw error instanceof YAMLError ? new CourseError(file, error.message) : error;
  }
}
