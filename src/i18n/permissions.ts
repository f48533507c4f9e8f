import { translated } from './language.js';

export const permissionText = translated(
  {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    ReadMessageHistory: 'Read Message History',
    CreatePublicThreads: 'Create Public Threads',
    MentionEveryone: 'Mention @everyone, @here and All Roles',
    ManageGuild: 'Manage Server',
    ManageMessages: 'Manage Messages',
    ManageThreads: 'Manage Threads',
  },
  {
    ViewChannel: '채널 보기',
    SendMessages: '메시지 보내기',
    SendMessagesInThreads: '스레드에서 메시지 보내기',
    ReadMessageHistory: '메시지 기록 보기',
    CreatePublicThreads: '공개 스레드 만들기',
    MentionEveryone: '@everyone, @here, 모든 역할 멘션하기',
    ManageGuild: '서버 관리하기',
    ManageMessages: '메시지 관리',
    ManageThreads: '스레드 관리하기',
  },
);

export type Permission = keyof typeof permissionText.en;
