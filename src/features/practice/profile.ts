import type { CourseLanguage } from '../../course/code-languages.js';
import type { Kind } from '../../course/kinds.js';
import { DIFFICULTIES, type Difficulty } from '../../puzzle/difficulty.js';
import type { Topic } from '../../questions/maker.js';
import { isUsual, type Question } from '../../questions/question.js';
import { NO_PROGRESS, type Progress } from './progress.js';

/** What practice knows of a member. Stored as JSON. */
export interface Profile extends Progress {
  /** From 0 to 1: the share of recent answers that were wrong, for each kind and each part of the rule. */
  missed: Partial<Record<Kind | Topic, number>>;
  level: number;
  /** The programming language in which code is shown. Python if they have not picked one. */
  codeLanguage?: CourseLanguage;
}

export const NEW_PROFILE: Profile = { missed: {}, level: 0, ...NO_PROGRESS };

/** How much the latest answer counts against all before it. */
const RECENCY = 0.35;
const LEVELS_PER_DIFFICULTY = 5;

export function difficultyOf({ level }: Pick<Profile, 'level'>): Difficulty {
  return DIFFICULTIES[Math.floor(level / LEVELS_PER_DIFFICULTY)] ?? 'hard';
}

export function learn(profile: Profile, question: Question, wasRight: boolean): Profile {
  const missed = { ...profile.missed };
  for (const name of isUsual(question) ? [question.kind, question.topic] : [question.kind]) {
    missed[name] = (missed[name] ?? 0) * (1 - RECENCY) + (wasRight ? 0 : RECENCY);
  }
  const highest = DIFFICULTIES.length * LEVELS_PER_DIFFICULTY - 1;
  return {
    ...profile,
    missed,
    // A wrong answer costs twice what a right one gains, so the level rises only if over two in three are right.
    level: Math.max(0, Math.min(highest, profile.level + (wasRight ? 1 : -2))),
  };
}
