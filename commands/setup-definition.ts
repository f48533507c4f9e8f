import { PermissionFlagsBits } from 'discord-api-types/v10';
import { dateOption } from '../src/calendar-options/date-input.js';
import { DAILY_OPTIONS, PAUSE_END, PAUSE_START } from '../src/features/daily/setup-options.js';
import { LONGEST_LINK } from '../src/features/group/link.js';
import { subcommand } from '../src/platform/interactions/command.js';
import { choice, IN_SERVERS, named } from '../src/platform/interactions/definition.js';
import { choiceOption, required, textOption } from '../src/platform/interactions/options.js';
import { LONGEST_ANSWER, LONGEST_TITLE } from '../src/records/problems.js';
import { gradingSubcommands } from './setup-grading.js';
import { groupSubcommands } from './setup-group.js';
import { moneySubcommands } from './setup-money.js';
import { rosterSubcommands } from './setup-roster.js';

export const definition = {
  ...named(
    'setup',
    'For organisers: run the daily challenge and the group',
    '운영진용: 오늘의 문제와 스터디를 관리해요',
  ),
  ...IN_SERVERS,
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

export const problemSubcommands = {
  problem: subcommand('Queue a problem of your own', '직접 고른 문제를 예약해요', {
    title: required(
      textOption('Its name, or the question itself', '문제 이름이나 질문', { max_length: LONGEST_TITLE }),
    ),
    link: textOption('Where to read it: an http or https address', '문제 주소 (http 또는 https)', {
      max_length: LONGEST_LINK,
    }),
    answer: textOption(
      'What members must type. Without it, they press “I solved it”',
      '멤버가 입력할 정답. 비우면 “풀었어요” 버튼으로 인증해요',
      { max_length: LONGEST_ANSWER },
    ),
    date: dateOption('The day to post it. Default: the next free post', '올릴 날짜. 기본값: 다음 빈 날', {
      side: 'future',
    }),
  }),
  queue: subcommand('List or remove queued problems', '예약한 문제를 보거나 지워요'),
};

export const subcommands = {
  daily: subcommand(
    'Post a challenge every day, or change the settings',
    '매일 문제를 올리도록 설정하거나 설정을 바꿔요',
    DAILY_OPTIONS,
  ),
  post: subcommand('Post today’s challenge now, if it is not out yet', '오늘의 문제가 아직 없으면 지금 올려요'),
  status: subcommand(
    'Settings, last post, last error and next run',
    '설정, 마지막 게시와 오류, 다음 게시 시각을 보여 줘요',
  ),
  pause: subcommand(
    'Stop posting, now or for a holiday ahead. Streaks are kept',
    '게시를 일시 중지하거나 쉬는 기간을 예약해요. 연속 기록은 유지돼요',
    {
      from: dateOption('The first day with no post. Default: now', '쉬기 시작할 날짜. 기본값: 지금부터', PAUSE_START),
      until: dateOption(
        'The day on which posts start again, such as Mar 2. Or the last day off: through Mar 1',
        '다시 시작할 날짜 (예: 3월 2일) 또는 마지막으로 쉬는 날 (예: 3월 1일까지)',
        PAUSE_END,
      ),
    },
  ),
  resume: subcommand(
    'Start posting again. Later holidays stay booked',
    '게시를 다시 시작해요. 예약해 둔 쉬는 기간은 그대로예요',
  ),
  language: subcommand('The language of this server’s posts', '이 서버에 게시할 때 쓰는 언어를 바꿔요', {
    language: required(
      choiceOption('English or Korean', '영어 또는 한국어', [
        choice('en', 'English', 'English (영어)'),
        choice('ko', '한국어 (Korean)', '한국어'),
      ]),
    ),
  }),
  ...groupSubcommands,
  ...rosterSubcommands,
  ...moneySubcommands,
  ...problemSubcommands,
  ...gradingSubcommands,
  erase: subcommand('Delete all that the bot stores about this server', '봇에 저장된 이 서버의 데이터를 모두 지워요'),
};
