import * as z from 'zod';
import type { LessonContent } from '../src/course/content.js';
import { KINDS } from '../src/course/kinds.js';
import { DIFFICULTIES } from '../src/puzzle/difficulty.js';
import { CourseError, readText, readYaml } from './course-file.js';

const FrontMatter = z.strictObject({
  kind: z.enum(KINDS),
  difficulty: z.enum(DIFFICULTIES),
  approach: z.string().optional(),
  listing: z.string().optional(),
  from: z.string().optional(),
});

interface Section {
  title: string;
  text: string;
}

/** Splits Markdown at each # heading. In a code block, such a line is a comment and no heading. */
function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [{ title: '', text: '' }];
  let isCode = false;
  for (const line of markdown.split('\n')) {
    if (line.startsWith('```')) isCode = !isCode;
    if (!isCode && /^#\s/.test(line)) sections.push({ title: line.slice(1).trim(), text: '' });
    else (sections.at(-1) as Section).text += `${line.trimEnd()}\n`;
  }
  return sections.map(({ title, text }) => ({ title, text: text.trim() }));
}

const HANGUL = /\p{Script=Hangul}/u;

export function readLesson(file: string, name: string): LessonContent {
  // `front` keeps its first lines, so that YAML's line numbers are the file's.
  const [, front, body] = /^(---\s*\n.*?)\n---\s*\n(.*)$/s.exec(readText(file)) ?? [];
  if (!front || !body)
    throw new CourseError(file, 'it must start with its kind and difficulty, between two lines of ---');
  const [before, en, ko, extra] = sectionsOf(body);
  if (before?.text || extra)
    throw new CourseError(file, 'all its text must stand under two headings like "# Title": English, then Korean');
  if (!en?.text || (!ko && HANGUL.test(en.title))) throw new CourseError(file, 'the English text is missing');
  if (!ko?.text || !HANGUL.test(ko.text))
    throw new CourseError(file, 'the Korean text is missing, under the second # heading');
  return {
    name,
    ...readYaml(file, FrontMatter, front),
    title: { en: en.title, ko: ko.title },
    text: { en: en.text, ko: ko.text },
  };
}
