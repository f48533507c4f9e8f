import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import * as z from 'zod';
import { LESSONS } from '../src/course/lessons.js';
import { privacyNotice } from '../src/features/privacy/notice.js';
import { SHEET_LIMITS, templateFile } from '../src/features/quiz/sheet/index.js';
import { helpText } from '../src/i18n/help.js';
import type { Language } from '../src/i18n/language.js';
import { questionsText } from '../src/i18n/questions.js';
import { quizText } from '../src/i18n/quiz.js';
import { action, wholeNumber } from '../src/platform/interactions/action.js';
import { command, type Definition, on, type Services } from '../src/platform/interactions/command.js';
import { ANYWHERE, named } from '../src/platform/interactions/definition.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import { button, row } from '../src/platform/messages/components.js';
import { heading, small } from '../src/platform/messages/markdown.js';
import { beside, COLOUR, card, DIVIDER, type Message, type Part, plain } from '../src/platform/messages/message.js';
import { pageOf } from '../src/platform/messages/pages.js';
import { syllabusLines } from '../src/views/lessons.js';
import { puzzleRuleParagraphs, ruleParagraphs, showPuzzleRule, showRule } from '../src/views/questions/rule.js';

const PROBLEM_URL = 'https://programmers.co.kr/learn/courses/30/lessons/67256';

const PAGES = ['rule', 'course', 'distance', 'commands', 'organisers'] as const;
type Page = (typeof PAGES)[number];

const turnHelp = action('help', z.tuple([z.enum(PAGES)]));
/** The organisers' commands are too many for one screen. */
const turnOrganisers = action('help-organisers', z.tuple([wholeNumber, z.string()]));
const COMMANDS_A_SCREEN = 9;
const getTemplate = action('quiz-template', z.tuple([]));

type Described = Pick<Definition, 'name' | 'description' | 'description_localizations'>;

function descriptionOf({ description, description_localizations }: Described, language: Language): string {
  return (language === 'ko' && description_localizations?.ko) || description;
}

/** What can be run of a command: its subcommands if it has any, or else itself. */
function usagesOf(definition: Definition): Described[] {
  const subcommands = (definition.options ?? []).filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  if (subcommands.length === 0) return [definition];
  return subcommands.map((subcommand) => ({ ...subcommand, name: `${definition.name} ${subcommand.name}` }));
}

function partsOf(page: Page, language: Language, { definitions, host }: Services, screen: number): Part[] {
  const text = helpText[language];
  const line = (usages: Described[], described: Described): string =>
    `${usages.map(({ name }) => `</${name}>`).join(' ')} ${descriptionOf(described, language)}`;
  switch (page) {
    case 'rule':
      return [
        ...ruleParagraphs(language),
        `[${text.problem}](${PROBLEM_URL})`,
        DIVIDER,
        ...privacyNotice(host, language).split('\n').map(small),
      ];
    case 'course':
      return [text.course(LESSONS.length), syllabusLines(language), text.takeCourse];
    case 'distance':
      return [text.distance];
    case 'commands':
      return [
        definitions.filter((one) => !one.default_member_permissions).map((one) => line(usagesOf(one), one)),
        beside(quizText[language].ownQuestions, button(getTemplate.id(), quizText[language].template)),
      ];
    case 'organisers': {
      const usages = definitions.filter((one) => one.default_member_permissions).flatMap(usagesOf);
      const { items, turns } = pageOf(usages, COMMANDS_A_SCREEN, screen, turnOrganisers.id);
      return [items.map((usage) => line([usage], usage)), turns];
    }
  }
}

function helpMessage(page: Page, language: Language, services: Services, screen = 0): Message {
  const { titles, tabs } = helpText[language];
  const turns = PAGES.map((one) => button(turnHelp.id(one), tabs[one], one !== page));
  return card(COLOUR.plain, heading(titles[page]), ...partsOf(page, language, services, screen), row(...turns));
}

export const help = command({
  definition: {
    ...named('help', 'The rule, the course and the commands', '규칙과 코스, 명령어를 알려 줘요'),
    ...ANYWHERE,
  },

  run: ({ language }, services) => privateReply(helpMessage('rule', language, services)),

  routes: [
    on(turnHelp, (request, services, [page]) => ownReply(request, helpMessage(page, request.language, services))),
    on(turnOrganisers, (request, services, [screen]) =>
      ownReply(request, helpMessage('organisers', request.language, services, screen)),
    ),
    on(getTemplate, ({ language }) => {
      const { howToFill, fileLimits } = quizText[language];
      return privateReply(plain([howToFill, small(fileLimits(SHEET_LIMITS))], templateFile(language)));
    }),
    on(showPuzzleRule, ({ language }, _services, [name, method]) =>
      privateReply(card(COLOUR.plain, ...puzzleRuleParagraphs(language, name, method))),
    ),
    on(showRule, ({ language }, _services, [kind]) =>
      privateReply(card(COLOUR.plain, heading(questionsText[language].ruleLabel), ...ruleParagraphs(language, kind))),
    ),
  ],
});
