import { translated } from './language.js';

export const dataText = translated(
  {
    exported: 'This is all that the bot stores about you. Times are milliseconds since 1970.',
    warning: {
      member:
        'This deletes your answers, points, streaks, excused days, quiz questions and practice history in **every server** that uses this bot, and takes you off every roster. **The amounts and dates of your fines and payments stay** in the group’s record as an erased member’s, without your name, id or notes. It cannot be undone. </mydata export> gives you a copy first.',
      server:
        'This deletes this server’s settings, roster, queued problems, challenges and quizzes, and **every member’s** answers, points, streaks, excused days, fines and payments here. It cannot be undone. </setup export> gives you the attendance sheet first.',
    },
    erase: 'Erase for good',
    cancel: 'Cancel',
    erased: 'Erased. Messages that are already in Discord stay there.',
    erasing:
      'Erasing this server’s data. It can no longer be cancelled, and goes on even if the bot restarts. Commands work here again once it is done.',
    beingErased:
      'This server’s data is being erased, which cannot be cancelled. Commands work here again once it is done.',
    cancelled: 'Nothing was erased.',
    nothingStored: 'There is no data to keep: it is already erased, or none was stored.',
    notice: {
      stored:
        'When you play, the bot stores your Discord id, display name, answers, points, quiz questions, attendance, fines and payments, only to run its features. </mydata export> gives you a copy, and </mydata erase> deletes all but the bare amounts. It does not follow chat.',
      policy: (link: string) => `What the bot stores: ${link}`,
      contact: (who: string) => `To reach the bot’s host: ${who}`,
      contactUnknown: 'To reach the bot’s host, see the app’s profile: tap its name.',
      profile: 'profile',
    },
  },
  {
    exported: '봇에 저장된 내 데이터 전체예요. 시각은 Unix 타임스탬프(밀리초)예요.',
    warning: {
      member:
        '이 봇을 쓰는 **모든 서버**에서 내 답, 점수, 연속 기록, 면제 내역, 내가 올린 퀴즈 문제와 연습 기록을 지우고, 스터디 명단에서도 빠져요. **벌금과 납부의 금액과 날짜는** 이름, ID, 사유 없이 ‘삭제된 멤버’의 기록으로 **스터디에 남아요.** 되돌릴 수 없어요. 먼저 </mydata export>로 사본을 받을 수 있어요.',
      server:
        '이 서버의 설정, 명단, 문제와 대기열, 퀴즈와 **모든 멤버**의 답, 점수, 연속 기록, 면제 내역, 벌금과 납부 내역을 지워요. 되돌릴 수 없어요. 먼저 </setup export>로 출석부를 받을 수 있어요.',
    },
    erase: '영구 삭제',
    cancel: '취소',
    erased: '삭제했어요. 이미 Discord에 올라간 메시지는 그대로 남아요.',
    erasing:
      '이 서버의 데이터를 지우고 있어요. 이제 취소할 수 없고, 봇이 재시작해도 이어서 지워요. 끝나면 명령어를 다시 쓸 수 있어요.',
    beingErased: '이 서버의 데이터를 지우는 중이고, 취소할 수 없어요. 끝나면 명령어를 다시 쓸 수 있어요.',
    cancelled: '취소했어요. 삭제된 데이터는 없어요.',
    nothingStored: '남아 있는 데이터가 없어요. 이미 삭제됐거나 저장된 적이 없어요.',
    notice: {
      stored:
        '문제를 풀면 Discord ID, 표시 이름, 답, 점수, 퀴즈 문제, 출석, 벌금과 납부 내역을 저장하고, 봇 기능에만 써요. </mydata export>로 받거나 </mydata erase>로 지울 수 있어요(금액은 이름 없이 남아요). 채팅은 수집하지 않아요.',
      policy: (link) => `봇이 저장하는 정보: ${link}`,
      contact: (who) => `봇 운영자에게 문의: ${who}`,
      contactUnknown: '봇 운영자에게 문의하려면 앱 이름을 눌러 프로필을 확인해 주세요.',
      profile: '프로필',
    },
  },
);
