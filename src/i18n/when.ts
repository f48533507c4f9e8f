import type { Resting, When } from '../puzzle/diagnosis/generated/when.js';
import { HANDS, HASH, type Hand, labelOf, STAR, type Thumb } from '../puzzle/keypad.js';
import { type Language, translated } from './language.js';

/** The conditions of a branch, each a phrase for a list. Places arrive formatted as code. */
const whenText = translated(
  {
    key: (key: number) => `on key ${key}`,
    column: 'on a side key',
    middle: 'on a middle key',
    tie: 'at a tie',
    nearer: (thumb?: Thumb) => `when ${thumb ? `the ${thumb === 'L' ? 'left' : 'right'}` : 'one'} thumb is nearer`,
    thumb: (thumb: Thumb) => `when the ${thumb === 'L' ? 'left' : 'right'} thumb should press`,
    hand: (hand: Hand) => `with hand \`"${hand}"\``,
    restsOn: (hand: Hand, place: string) => `with the ${hand} thumb on ${place}`,
    restsIn: (hand: Hand, isMiddle: boolean) => `with the ${hand} thumb ${isMiddle ? 'in the middle' : 'at the side'}`,
    bothIn: (isMiddle: boolean) => `with both thumbs ${isMiddle ? 'in the middle' : 'at the sides'}`,
    onlyInMiddle: (hand: Hand) => `with only the ${hand} thumb in the middle`,
    unmoved: 'before either thumb has moved',
    onKey: 'when the thumb is already on the key',
  },
  {
    key: (key) => `${key}번 키`,
    column: '양옆 열',
    middle: '가운데 열',
    tie: '거리가 같을 때',
    nearer: (thumb) => `${thumb ? (thumb === 'L' ? '왼손' : '오른손') : '한 손'}이 더 가까울 때`,
    thumb: (thumb) => `${thumb === 'L' ? '왼손' : '오른손'}으로 눌러야 할 때`,
    hand: (hand) => `hand가 \`"${hand}"\`일 때`,
    restsOn: (hand, place) => `${hand === 'left' ? '왼손' : '오른손'}이 ${place}에 있을 때`,
    restsIn: (hand, isMiddle) =>
      `${hand === 'left' ? '왼손' : '오른손'}이 ${isMiddle ? '가운데' : hand === 'left' ? '왼쪽' : '오른쪽'} 열에 있을 때`,
    bothIn: (isMiddle) => `두 손 모두 ${isMiddle ? '가운데' : '양옆'} 열에 있을 때`,
    onlyInMiddle: (hand) => `${hand === 'left' ? '왼손' : '오른손'}만 가운데 열에 있을 때`,
    unmoved: '두 손 모두 시작 위치에 있을 때',
    onKey: '엄지가 이미 그 키에 있을 때',
  },
);

function describeThumbs(leftOn: Resting | undefined, rightOn: Resting | undefined, language: Language): string[] {
  const text = whenText[language];
  if (leftOn === STAR && rightOn === HASH) return [text.unmoved];
  if (typeof leftOn === 'string' && typeof rightOn === 'string') {
    if (leftOn === rightOn) return [text.bothIn(leftOn === 'middle')];
    return [text.onlyInMiddle(leftOn === 'middle' ? 'left' : 'right')];
  }
  return HANDS.flatMap((hand) => {
    const on = hand === 'left' ? leftOn : rightOn;
    if (on === undefined) return [];
    return typeof on === 'number' ? text.restsOn(hand, `\`${labelOf(on)}\``) : text.restsIn(hand, on === 'middle');
  });
}

/** "on key 2, at a tie". Empty if there is no condition. */
export function describeWhen({ key, reason, thumb, hand, leftOn, rightOn, onKey }: When, language: Language): string {
  const text = whenText[language];
  const phrases = [
    key === undefined ? (reason === 'column' || reason === 'middle') && text[reason] : text.key(key),
    reason === 'tie' && text.tie,
    reason === 'nearer' ? text.nearer(thumb) : thumb && text.thumb(thumb),
    onKey && text.onKey,
    hand && text.hand(hand),
    ...describeThumbs(leftOn, rightOn, language),
  ];
  return phrases.filter(Boolean).join(', ');
}
