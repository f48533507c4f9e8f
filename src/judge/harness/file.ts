import type { CourseLanguage } from '../../course/code-languages.js';
import type { HarnessComments } from '../../i18n/harness.js';
import type { Lines } from '../../puzzle/puzzle.js';
import type { Signature } from '../../puzzle/signature.js';
import { cpp } from './cpp.js';
import { checksumOf } from './format.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { python } from './python.js';
import type { Template } from './template.js';

const TEMPLATES: Record<CourseLanguage, Template> = { python, javascript, java, cpp };

/** The file that a member puts below their solution. It calls that on each case, and prints what `resultsIn` reads. */
export function harnessFile(
  language: CourseLanguage,
  { name, signature }: { name: string; signature: Signature },
  cases: readonly Lines[],
  comments: HarnessComments,
): { name: string; text: string } {
  const template = TEMPLATES[language];
  const label = [name, language, cases.length, checksumOf(cases)].join(':');
  return { name: template.fileName, text: template.text({ label, signature, cases, comments }) };
}
