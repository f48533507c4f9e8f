/** The programming languages that work for every puzzle. */
export const COURSE_LANGUAGES = ['python', 'javascript', 'java', 'cpp'] as const;
export type CourseLanguage = (typeof COURSE_LANGUAGES)[number];

/** The other two work only for the usual keypad's probes. */
export const CODE_LANGUAGES = [...COURSE_LANGUAGES, 'swift', 'kotlin'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const CODE_LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  python: 'Python',
  javascript: 'JavaScript',
  java: 'Java',
  cpp: 'C++',
  swift: 'Swift',
  kotlin: 'Kotlin',
};
