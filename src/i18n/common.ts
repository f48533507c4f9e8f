import { counted, translated } from './language.js';

export const commonText = translated(
  {
    failed: (reference: string) =>
      `Something went wrong on the bot’s side. Please try again in a moment. If it keeps happening, give the bot’s host this reference: \`${reference}\``,
    stale: 'That button or command is no longer in use. Please run the command again.',
    serverOnly: 'This works only in a server that has added the bot.',
    mayNotPost: 'You cannot send messages here at the moment, so the bot cannot post for you.',
    fileTooLarge: 'That file is larger than Discord lets the bot send here. Ask the bot’s host for it.',
    tooFast: (seconds: number) => `That was a lot in a short time. Try again in ${counted(seconds, 'second')}.`,
  },
  {
    failed: (reference) =>
      `봇에 문제가 생겼어요. 잠시 뒤에 다시 시도해 주세요. 계속 안 되면 봇 운영자에게 이 번호를 알려 주세요: \`${reference}\``,
    stale: '더 이상 쓸 수 없는 버튼이나 명령어예요. 명령어를 다시 실행해 주세요.',
    serverOnly: '봇이 추가된 서버에서만 쓸 수 있어요.',
    mayNotPost: '지금은 여기에 메시지를 보낼 권한이 없어서 봇도 대신 올릴 수 없어요.',
    fileTooLarge: '파일이 커서 Discord로는 보낼 수 없어요. 봇 운영자에게 요청해 주세요.',
    tooFast: (seconds) => `짧은 시간에 요청이 너무 많았어요. ${seconds}초 뒤에 다시 시도해 주세요.`,
  },
);
