import { showDays } from '../../calendar-options/days-input.js';
import { showTime } from '../../calendar-options/time-input.js';
import { numberAt } from '../../course/items.js';
import type { Language } from '../../i18n/language.js';
import { questionsText } from '../../i18n/questions.js';
import { setupText } from '../../i18n/setup.js';
import { code } from '../../platform/messages/markdown.js';
import { placeOf, type Schedule } from '../../records/schedules.js';
import { postedKindName } from './status.js';

/** Each setting's name, with its value as an organiser reads it. */
function shownSettings(schedule: Schedule, language: Language): Map<string, string> {
  const { names, none, onOff } = setupText[language];
  return new Map([
    [names.channel, `<#${schedule.channel_id}>`],
    [names.time, showTime(schedule.minute)],
    [names.zone, code(schedule.timezone)],
    [names.days, showDays(schedule.days, language)],
    [names.kind, postedKindName(schedule, language)],
    [names.lesson, String(numberAt(placeOf(schedule)))],
    [names.difficulty, questionsText[language].difficulties[schedule.difficulty]],
    [names.role, schedule.role_id ? `<@&${schedule.role_id}>` : none],
    [names.thread, onOff(schedule.thread === 1)],
  ]);
}

/** A line for each setting that changed, from what to what. */
export function changeLines(before: Schedule, after: Schedule, language: Language): string[] {
  const old = shownSettings(before, language);
  const changed = [...shownSettings(after, language)].filter(([name, value]) => value !== old.get(name));
  const lines = changed.map(([name, value]) => `${name}: ${old.get(name)} → **${value}**`);
  const hasMoved = before.channel_id !== after.channel_id;
  return hasMoved ? [...lines, setupText[language].oneSchedule(`<#${before.channel_id}>`)] : lines;
}
