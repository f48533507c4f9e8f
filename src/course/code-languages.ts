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

/** What a solution's file is called, in the course and when a member downloads it. */
export const SOLUTION_FILES: Record<CourseLanguage, string> = {
  python: 'solution.py',
  javascript: 'solution.js',
  java: 'Solution.java',
  cpp: 'solution.cpp',
};

/** The name that opens a block of Markdown code. */
export const FENCES: Record<CourseLanguage, string> = { python: 'py', javascript: 'js', java: 'java', cpp: 'cpp' };
