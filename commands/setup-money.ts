import { scheduleOrRefuse } from '../src/features/daily/required-schedule.js';
import { attendanceSheet } from '../src/features/group/sheet.js';
import { sheetText } from '../src/i18n/sheet.js';
import { type Handlers, subcommand } from '../src/platform/interactions/command.js';
import { fileReply } from '../src/platform/interactions/reply.js';

export const moneySubcommands = {
  export: subcommand('The attendance sheet, for Excel', '출석부를 엑셀용 CSV로 받아요'),
};

export const moneyHandlers: Handlers<typeof moneySubcommands> = {
  async export(request, { db, limits }) {
    limits.spend(request, 'export');
    const sheet = await attendanceSheet(db, await scheduleOrRefuse(db, request), request.language, request.now);
    return fileReply(request, sheetText[request.language].key, sheet);
  },
};
