import { answeringText } from '../../i18n/answering.js';
import { dailyText } from '../../i18n/daily.js';
import type { Language } from '../../i18n/language.js';
import { problemsText } from '../../i18n/problems.js';
import { Refusal, stale } from '../../platform/interactions/refusal.js';
import { formText } from '../../platform/interactions/request.js';
import { mainButton, row } from '../../platform/messages/components.js';
import { heading, quoted, small } from '../../platform/messages/markdown.js';
import { COLOUR, card } from '../../platform/messages/message.js';
import { runTogether } from '../../puzzle/answer-items.js';
import { matchesKey, meanTheSame, whyUnreadable } from '../../puzzle/answer-key.js';
import {
  isAnswerSized,
  LONGEST_ANSWER,
  oneLine,
  type Problem,
  problemLink,
  problemTitle,
  unspaced,
} from '../../records/problems.js';
import { TYPED } from '../../views/questions/answering.js';
import { PROMPT_MARK } from '../../views/questions/question.js';
import { type Assignment, TYPED_TRIES } from './assignment.js';

/** The only choice of a problem that has no answer, and the guess that is stored for it. */
const SOLVED = { pick: 0, guess: 'solved' };

function problemLines(problem: Problem): string[] {
  return [problemTitle(problem), problemLink(problem)];
}

/** What the two sorts of problem share. Members may type anything as a guess, so none is shown to others. */
function shared(problem: Problem): Pick<Assignment, 'title' | 'helpButtons' | 'traceButtons' | 'showWrong'> {
  return {
    title: () => problemTitle(problem),
    helpButtons: () => [],
    traceButtons: () => [],
    showWrong: () => undefined,
  };
}

function onHonour(problem: Problem): Assignment {
  const verdictCard: Assignment['verdictCard'] = (_verdict, language, ...below) =>
    card(COLOUR.right, heading(problemsText[language].solved), problemTitle(problem), ...below);
  return {
    ...shared(problem),
    tries: 1,
    read(request, pick) {
      if (pick !== SOLVED.pick) throw stale(request);
      return SOLVED.guess;
    },
    isRight: () => true,
    repeats: () => true,
    mayTryAgain: () => false,
    parts: (language) => [small(problemsText[language].source), problemLines(problem)],
    answerRow: (language, idOf) => row(mainButton(idOf(SOLVED.pick), problemsText[language].solvedIt)),
    terms: (language) => problemsText[language].honourRules,
    solution: (language) => [problemsText[language].noSolution, problemLink(problem)],
    feedback: () => [],
    tryAgainCard: (guess, language) => verdictCard({ guess, isRight: true }, language),
    verdictCard,
  };
}

function withAnswer(problem: Problem, answer: string): Assignment {
  const isRight = (guess: string, isUnspaced = false): boolean =>
    matchesKey(answer, guess) || (isUnspaced && [unspaced(answer), runTogether(answer)].includes(guess));
  const answerLine = (language: Language): string => answeringText[language].answerIs(quoted(answer, LONGEST_ANSWER));
  const asked = (language: Language): string[] => [
    ...problemLines(problem),
    PROMPT_MARK + problemsText[language].prompt,
  ];
  const missLines = (guess: string, language: Language): string[] => {
    const text = answeringText[language];
    return [heading(text.wrong), text.given(quoted(guess, LONGEST_ANSWER))];
  };
  return {
    ...shared(problem),
    tries: TYPED_TRIES,
    read(request, pick) {
      if (pick !== TYPED) throw stale(request);
      const text = problemsText[request.language];
      const guess = oneLine(formText(request));
      if (!isAnswerSized(guess)) throw new Refusal(text.badGuess(LONGEST_ANSWER));
      const problem = whyUnreadable(answer, guess);
      if (problem) throw new Refusal(`${text.unreadable[problem.cause](quoted(guess))} ${text.giveANumber}`);
      return guess;
    },
    isRight,
    repeats: (guess, earlier, isUnspaced) =>
      meanTheSame(answer, guess, earlier) || (isUnspaced && unspaced(guess) === earlier),
    mayTryAgain: (guess) => !isRight(guess),
    parts: (language) => [small(problemsText[language].source), asked(language)],
    answerRow: (language, idOf) => row(mainButton(idOf(TYPED), answeringText[language].answer)),
    terms: (language) => dailyText[language].typedRules,
    solution: (language) => [answerLine(language), problemLink(problem)],
    feedback: (guess, language) => [missLines(guess, language)],
    tryAgainCard: (guess, language, note, buttons) =>
      card(COLOUR.wrong, [...missLines(guess, language), note], asked(language), buttons),
    verdictCard({ guess = '', isRight: wasRight }, language, ...below) {
      const judgement = wasRight ? heading(answeringText[language].right) : missLines(guess, language);
      const colour = wasRight ? COLOUR.right : COLOUR.wrong;
      return card(colour, judgement, [problemTitle(problem), answerLine(language)], ...below);
    },
  };
}

export function problemAssignment(problem: Problem): Assignment {
  return problem.answer === null ? onHonour(problem) : withAnswer(problem, problem.answer);
}
