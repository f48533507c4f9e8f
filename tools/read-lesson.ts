import * as z from 'zod';
import { COURSE_LANGUAGES, FENCES } from '../src/course/code-languages.js';
import { type LessonContent, PATTERN_MARK, type SecondPage } from '../src/course/content.js';
import { KINDS } from '../src/course/kinds.js';
import { DIFFICULTIES } from '../src/puzzle/difficulty.js';
import { CourseError, readText, readYaml } from './course-file.js';

const FrontMatter = z.strictObject({
  kind: z.enum(KINDS),
  difficulty: z.enum(DIFFICULTIES),
  approach: z.string().optional(),
  listing: z.string().optional(),
  from: z.string().optional(),
  method: z.string().optional(),
  size: z.literal('full').optional(),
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

/** A section's text up to its first ## heading, and the rest, with those headings in bold. */
function pagesOf({ text }: Section): [first: string, second: string] {
  const start = text.search(/^##\s/m);
  if (start < 0) return [text, ''];
  return [text.slice(0, start).trim(), text.slice(start).replace(/^##\s(.*)\n+/gm, '**$1**\n')];
}

function patternIn(text = ''): SecondPage['pattern'] {
  const blocks = new Map([...text.matchAll(/^```(\w+)\n(.*?)\n```$/gms)].map(([, fence, code]) => [fence, code]));
  return Object.fromEntries(COURSE_LANGUAGES.map((language) => [language, blocks.get(FENCES[language])]));
}

function secondPageOf(file: string, text: SecondPage['text'], code: Section | undefined): SecondPage | undefined {
  if (!text.en !== !text.ko) throw new CourseError(file, 'only one language has a second page, under ## headings');
  const pattern = patternIn(code?.text);
  const marks = [text.en, text.ko].filter((one) => one.includes(PATTERN_MARK)).length;
  if (marks !== (code ? 2 : 0))
    throw new CourseError(file, `"# Code" goes with a line ${PATTERN_MARK} on the second page, in both languages`);
  if (code && !pattern.python) throw new CourseError(file, '"# Code" needs a block that opens with ```py');
  return text.en ? { text, pattern } : undefined;
}

export interface ReadLesson {
  content: LessonContent;
  secondPage: SecondPage | undefined;
}

export function readLesson(file: string, name: string): ReadLesson {
  // `front` keeps its first lines, so that YAML's line numbers are the file's.
  const [, front, body] = /^(---\s*\n.*?)\n---\s*\n(.*)$/s.exec(readText(file)) ?? [];
  if (!front || !body)
    throw new CourseError(file, 'it must start with its kind and difficulty, between two lines of ---');
  const sections = sectionsOf(body);
  const code = sections.at(-1)?.title === 'Code' ? sections.pop() : undefined;
  const [before, en, ko, extra] = sections;
  if (before?.text || extra)
    throw new CourseError(file, 'all its text must stand under two headings like "# Title": English, then Korean');
  if (!en || !pagesOf(en)[0] || (!ko && HANGUL.test(en.title)))
    throw new CourseError(file, 'the English text is missing');
  if (!ko || !HANGUL.test(pagesOf(ko)[0]))
    throw new CourseError(file, 'the Korean text is missing, under the second # heading');

  const [english, korean] = [pagesOf(en), pagesOf(ko)];
  const secondPage = secondPageOf(file, { en: english[1], ko: korean[1] }, code);
  const { size, ...question } = readYaml(file, FrontMatter, front);
  const content: LessonContent = {
    name,
    ...question,
    ...(size && { isFullSize: true }),
    title: { en: en.title, ko: ko.title },
    text: { en: english[0], ko: korean[0] },
    hasSecondPage: secondPage !== undefined,
  };
  return { content, secondPage };
}
