import type { Language } from '../../../i18n/language.js';
import { quizSheetText } from '../../../i18n/quiz-sheet.js';
import type { MessageFile } from '../../../platform/messages/message.js';

/** Without it, Korean Excel takes UTF-8 for CP949. */
const BYTE_ORDER_MARK = '\ufeff';

export function templateFile(language: Language): MessageFile {
  const csv = `${BYTE_ORDER_MARK}${quizSheetText[language].template.join('\r\n')}\r\n`;
  return { name: 'quiz-template.csv', data: Buffer.from(csv), contentType: 'text/csv' };
}
