import type { CourseLanguage } from './code-languages.js';

// A worked solution is kept once. Its Korean version and its skeleton are both made from its comments, each of which
// has a line to itself. A comment that starts with a number, as in `# 1. Start the queue.`, heads the key lines.

const COMMENT = /^(\s*(?:#|\/\/) (\d\. )?)(.+)$/;

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** The words of each comment, without its number. */
export function commentsIn(code: string): string[] {
  return code.split('\n').flatMap((line) => COMMENT.exec(line)?.[3] ?? []);
}

export function withComments(code: string, translations: Record<string, string>): string {
  const translate = (_: string, start: string, _number: string, words: string): string => start + translations[words];
  return code
    .split('\n')
    .map((line) => line.replace(COMMENT, translate))
    .join('\n');
}

export function indentOf(line: string): number {
  return line.search(/\S/);
}

/** Leaves out the lines under each numbered comment, up to an empty line, another comment or the end of its block. */
export function skeletonOf(code: string, language: CourseLanguage): string {
  const gap = language === 'python' ? 'pass  # TODO' : '// TODO';
  let hidingFrom: number | undefined;
  const lines = code.split('\n').flatMap((line) => {
    const indent = indentOf(line);
    if (hidingFrom !== undefined && indent >= hidingFrom && !isComment(line)) return [];
    hidingFrom = COMMENT.exec(line)?.[2] ? indent : undefined;
    return hidingFrom === undefined ? [line] : [line, ' '.repeat(indent) + gap];
  });
  return lines.join('\n');
}
