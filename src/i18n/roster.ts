import { counted, grouped, translated } from './language.js';

export const rosterText = translated(
  {
    added: (name: string, since: string) => `${name} is on the roster. Their days count from ${since}.`,
    alreadyOn: (name: string, since: string) => `${name} is already on the roster, since ${since}.`,
    removed: (name: string) => `${name} is off the roster. Their past days stay on the sheet.`,
    notOn: (name: string) => `${name} is not on the roster.`,
    size: (members: number) => `Roster: ${counted(members, 'member')}`,
    howToJoin: 'Members join with </group join> or the button on a post. </setup roster> adds one for them.',
    isBot: 'That is a bot, and bots do not take part. Pick a member.',
  },
  {
    added: (name, since) => `${name} 님을 명단에 추가했어요. 출석은 ${since}부터 계산해요.`,
    alreadyOn: (name, since) => `${name} 님은 이미 ${since}부터 명단에 있어요.`,
    removed: (name) => `${name} 님을 명단에서 뺐어요. 지난 기록은 출석부에 남아요.`,
    notOn: (name) => `${name} 님은 명단에 없어요.`,
    size: (members) => `명단: ${grouped(members)}명`,
    howToJoin: '멤버는 </group join>이나 문제의 버튼으로 참여해요. </setup roster>로 직접 추가할 수도 있어요.',
    isBot: '봇은 스터디에 참여할 수 없어요. 멤버를 골라 주세요.',
  },
);
