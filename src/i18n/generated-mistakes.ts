import type { AnyMistake } from '../puzzle/diagnosis/explain.js';
import {
  type BranchEffect,
  type GeneratedMistake,
  OUTCOMES,
  type Outcome,
  RIGHT_TAKERS,
  type Taker,
} from '../puzzle/diagnosis/generated/families.js';
import { type Formula, stepsFor } from '../puzzle/diagnosis/generated/formulas.js';
import { cellOf, isOnKeypad } from '../puzzle/diagnosis/generated/grid.js';
import { HASH, labelOf, otherThumb, PHONE, type Place, type Position, STAR, type Thumb } from '../puzzle/keypad.js';
import { RULE } from '../puzzle/rule.js';
import { type Language, translated } from './language.js';
import { mistakeText } from './mistakes.js';
import { describeWhen } from './when.js';

/** Both are Markdown. */
export interface MistakeText {
  name: string;
  fix: string;
}

const MOVE_IT = 'Store the key as the position of the thumb that pressed it.';
const ONE_LETTER = 'Every key must add exactly one letter, for the thumb that pressed it.';
const MOVE_IT_KO = '누른 엄지의 위치를 그 키로 갱신하세요.';
const ONE_LETTER_KO = '키마다 누른 엄지의 글자를 딱 하나만 추가해야 해요.';

/** Templates for the generated mistakes. `thumb` and `other` are the words of `thumbs`; places arrive as code. */
const generatedText = translated(
  {
    thumbs: { L: 'the left thumb', R: 'the right thumb', either: 'the thumb', other: 'the other thumb' },
    /** `when` is a list of phrases. */
    confined: (when: string, name: string) => (when ? `${when}, ${name}` : name),

    start: (starts: string[]) => starts.join(', and '),
    startsAt: (thumb: string, place: string) => `${thumb} starts at ${place}`,
    startFix: 'Start the left thumb on `*`, at (3, 0), and the right on `#`, at (3, 2): row first, counting from 0.',
    position: (key: string, at: string) => `key ${key} is placed at ${at}`,
    positionFix: (key: string, right: string) => `Counting rows and columns from 0, key ${key} is at ${right}.`,
    column: (column: number, { row, column: across }: Position) =>
      `the ${['left', 'middle', 'right'][column]} column sits one ${row ? `row too ${row < 0 ? 'high' : 'low'}` : `column too far ${across < 0 ? 'left' : 'right'}`}`,
    columnFix: 'Counting from 0, key n is in row `(n - 1) // 3` and column `(n - 1) % 3`, with 0 as 11.',
    side: (key: number, thumb?: string) =>
      thumb ? `key ${key} always goes to ${thumb}` : `key ${key} is measured like a middle key`,
    sideFix: 'Check your lists of keys: 1, 4 and 7 are L; 3, 6 and 9 are R; only 2, 5, 8 and 0 are measured.',

    entry: (from: string, to: string, distance: number, right: number, bothWays: boolean, thumb?: string) =>
      `${thumb ? `${thumb}’s` : 'your'} distance ${bothWays ? `between ${from} and` : `from ${from} to`} ${to} is ${distance}; it should be ${right}`,
    gap: (gap: number, distance: number, right: number, thumb?: string) =>
      `when the key numbers differ by ${gap}, ${thumb ? `${thumb}’s` : 'your'} distance is ${distance}; it should be ${right}`,
    entryFix: 'Check that entry of your table, or the case that handles it.',
    formula: (code: string, thumb?: string) => `${thumb ? `${thumb}’s` : 'the'} distance is worked out as ${code}`,
    target: (key: string, thumb?: string) => `${thumb ? `${thumb}’s` : 'the'} distance is measured to ${key}`,
    inTest: (outcome: Outcome) =>
      `in the test for ${{ L: 'a nearer left thumb', R: 'a nearer right thumb', tie: 'a tie' }[outcome]}`,
    formulaFix: {
      coordinates: 'It should be `abs(r1 - r2) + abs(c1 - c2)`, for a thumb at (r1, c1) and a key at (r2, c2).',
      numbers: 'It should be `d // 3 + d % 3`, rounding down, where d is the gap between the key numbers and 0 is 11.',
      otherKey: 'Measure to the key that is being pressed.',
    },
    otherCoordinates: '(r3, c3) is the other thumb.',
    outcomes: { L: 'the left thumb is nearer', R: 'the right thumb is nearer', tie: 'the distances are equal' },
    takers: { L: 'the left thumb', R: 'the right thumb', hand: 'the hand in the input', otherHand: 'the other hand' },
    always: (taker: string, isOneKey: boolean) => `${isOneKey ? 'the' : 'a middle'} key always goes to ${taker}`,
    goesTo: (outcome: string, taker: string) => `the key goes to ${taker} if ${outcome}`,
    comparisonFix: 'Give the key to the nearer thumb, and to the hand in the input only if the distances are equal.',

    stored: (thumb: string, at: string) => `${thumb} is moved to ${at}`,
    storedFix: (right: string) => `It should be moved to the key, at ${right}.`,
    effects: {
      still: (thumb) => [`${thumb} is not moved`, MOVE_IT],
      otherMoves: (thumb, other) => [`${other} is moved in place of ${thumb}`, MOVE_IT],
      toOther: (thumb, other) => [`${thumb} is moved to where ${other} is`, MOVE_IT],
      otherLetter: (thumb) => [`${thumb} moves, but the other letter is written`, ONE_LETTER],
      noLetter: () => ['no letter is written', ONE_LETTER],
      skipped: () => ['no letter is written and no thumb moves', 'Look for a case that no branch handles.'],
      twice: () => ['the letter is written twice', ONE_LETTER],
      bothPress: () => ['both thumbs press', 'Two branches run. Look for a missing `else`, `break` or `continue`.'],
      transposed: (thumb) => [`${thumb}’s row and column are stored the wrong way round`, MOVE_IT],
      rowTwice: (thumb) => [`the key’s row is stored as ${thumb}’s column`, MOVE_IT],
      columnTwice: (thumb) => [`the key’s column is stored as ${thumb}’s row`, MOVE_IT],
      rowOnly: (thumb) => [`${thumb}’s column is not updated`, MOVE_IT],
      columnOnly: (thumb) => [`${thumb}’s row is not updated`, MOVE_IT],
      rowAsColumn: (thumb) => [`${thumb}’s row is not updated, and its column gets the key’s row`, MOVE_IT],
      columnAsRow: (thumb) => [`${thumb}’s column is not updated, and its row gets the key’s column`, MOVE_IT],
      rowToOther: (thumb, other) => [`the key’s row is stored for ${other} in place of ${thumb}`, MOVE_IT],
      columnToOther: (thumb, other) => [`the key’s column is stored for ${other} in place of ${thumb}`, MOVE_IT],
      up: (thumb) => [`${thumb} ends one row above the key`, MOVE_IT],
      down: (thumb) => [`${thumb} ends one row below the key`, MOVE_IT],
      leftwards: (thumb) => [`${thumb} ends one column left of the key`, MOVE_IT],
      rightwards: (thumb) => [`${thumb} ends one column right of the key`, MOVE_IT],
    } as Record<BranchEffect, (thumb: string, other: string) => [name: string, fix: string]>,
  },
  {
    // Each ends in a consonant, so that one set of particles serves them all.
    thumbs: { L: '왼손', R: '오른손', either: '누른 손', other: '반대 손' },
    confined: (when, name) => (when ? `${when}: ${name}` : name),

    start: (starts) => `${starts.join(', ')} 시작함`,
    startsAt: (thumb, place) => `${thumb}이 ${place}에서`,
    startFix: '왼손은 `*`(3, 0), 오른손은 `#`(3, 2) 위치로 초기화하세요. 좌표는 0부터 센 (행, 열)이에요.',
    position: (key, at) => `${key}의 좌표를 ${at} 자리로 잡음`,
    positionFix: (key, right) => `행과 열을 0부터 세면 ${key} 키는 ${right}에 있어야 해요.`,
    column: (column, { row, column: across }) =>
      `${['왼쪽', '가운데', '오른쪽'][column]} 열이 ${row ? `한 줄 ${row < 0 ? '위' : '아래'}로` : `한 칸 ${across < 0 ? '왼쪽' : '오른쪽'}으로`} 밀림`,
    columnFix: '0부터 세면 키 n의 행은 `(n - 1) // 3`, 열은 `(n - 1) % 3`이에요. 0은 11로 계산하세요.',
    side: (key, thumb) => (thumb ? `${key}번 키를 항상 ${thumb}으로 누름` : `${key}번 키를 가운데 열처럼 거리로 정함`),
    sideFix: '키 목록을 확인하세요. 1, 4, 7은 L, 3, 6, 9는 R이고, 거리는 2, 5, 8, 0에서만 재요.',

    entry: (from, to, distance, right, bothWays, thumb) =>
      `${thumb ? `${thumb}의 ` : ''}${from} ${bothWays ? '↔' : '→'} ${to} 거리가 ${right}칸이 아니라 ${distance}칸임`,
    gap: (gap, distance, right, thumb) =>
      `키 번호 차이가 ${gap}일 때 ${thumb ? `${thumb}의 ` : ''}거리가 ${right}칸이 아니라 ${distance}칸임`,
    entryFix: '거리 테이블의 그 값이나, 그 경우를 처리하는 분기를 확인하세요.',
    formula: (code, thumb) => `${thumb ? `${thumb}의 ` : ''}거리를 ${code} 식으로 계산함`,
    target: (key, thumb) => `${thumb ? `${thumb}에서 ` : ''}${key}까지의 거리를 계산함`,
    inTest: (outcome) =>
      `${{ L: '왼손이 더 가까운지', R: '오른손이 더 가까운지', tie: '거리가 같은지' }[outcome]} 확인하는 조건문`,
    formulaFix: {
      coordinates: '엄지가 (r1, c1), 키가 (r2, c2)일 때 맞는 식은 `abs(r1 - r2) + abs(c1 - c2)`예요.',
      numbers: '0을 11로 바꾼 두 키 번호의 차이가 d일 때 맞는 식은 `d // 3 + d % 3`이에요. 나눗셈은 몫만 써요.',
      otherKey: '지금 누르는 키까지의 거리를 재야 해요.',
    },
    otherCoordinates: '(r3, c3)은 반대 손의 위치예요.',
    outcomes: { L: '왼손이 더 가까우면', R: '오른손이 더 가까우면', tie: '거리가 같으면' },
    takers: { L: '왼손', R: '오른손', hand: '`hand`의 손', otherHand: '`hand`의 반대 손' },
    always: (taker, isOneKey) => `${isOneKey ? '' : '가운데 열을 '}항상 ${taker}으로 누름`,
    goesTo: (outcome, taker) => `${outcome} ${taker}으로 누름`,
    comparisonFix: '더 가까운 엄지로 누르고, 거리가 같을 때만 `hand`에 따라 정하세요.',

    stored: (thumb, at) => `${thumb}을 ${at} 자리로 옮김`,
    storedFix: (right) => `누른 키가 있는 ${right} 자리로 옮겨야 해요.`,
    effects: {
      still: (thumb) => [`${thumb} 위치를 갱신하지 않음`, MOVE_IT_KO],
      otherMoves: (thumb, other) => [`${thumb} 대신 ${other} 위치를 갱신함`, MOVE_IT_KO],
      toOther: (thumb, other) => [`${thumb}을 ${other}이 있는 자리로 옮김`, MOVE_IT_KO],
      otherLetter: (thumb) => [`${thumb}을 옮기고는 반대 글자를 추가함`, ONE_LETTER_KO],
      noLetter: () => ['글자를 추가하지 않음', ONE_LETTER_KO],
      skipped: () => ['글자도 추가하지 않고 위치도 갱신하지 않음', '이 경우를 처리하는 분기가 빠졌는지 보세요.'],
      twice: () => ['글자를 두 번 추가함', ONE_LETTER_KO],
      bothPress: () => ['두 손이 모두 누름', '분기 두 개가 실행돼요. `else`, `break`, `continue`가 빠졌는지 보세요.'],
      transposed: (thumb) => [`${thumb}의 행과 열을 바꿔서 저장함`, MOVE_IT_KO],
      rowTwice: (thumb) => [`${thumb}의 열에 키의 행을 저장함`, MOVE_IT_KO],
      columnTwice: (thumb) => [`${thumb}의 행에 키의 열을 저장함`, MOVE_IT_KO],
      rowOnly: (thumb) => [`${thumb}의 열을 갱신하지 않음`, MOVE_IT_KO],
      columnOnly: (thumb) => [`${thumb}의 행을 갱신하지 않음`, MOVE_IT_KO],
      rowAsColumn: (thumb) => [`${thumb}의 행은 그대로 두고, 열에 키의 행을 저장함`, MOVE_IT_KO],
      columnAsRow: (thumb) => [`${thumb}의 열은 그대로 두고, 행에 키의 열을 저장함`, MOVE_IT_KO],
      rowToOther: (thumb, other) => [`키의 행을 ${thumb} 대신 ${other}에 저장함`, MOVE_IT_KO],
      columnToOther: (thumb, other) => [`키의 열을 ${thumb} 대신 ${other}에 저장함`, MOVE_IT_KO],
      up: (thumb) => [`${thumb}을 키보다 한 줄 위로 옮김`, MOVE_IT_KO],
      down: (thumb) => [`${thumb}을 키보다 한 줄 아래로 옮김`, MOVE_IT_KO],
      leftwards: (thumb) => [`${thumb}을 키보다 한 칸 왼쪽으로 옮김`, MOVE_IT_KO],
      rightwards: (thumb) => [`${thumb}을 키보다 한 칸 오른쪽으로 옮김`, MOVE_IT_KO],
    },
  },
);

/** The mistakes whose names do not say which thumb it is. */
const SILENT_ON_THUMB: readonly BranchEffect[] = ['noLetter', 'skipped', 'twice', 'bothPress'];

function label(place: Place): string {
  return `\`${labelOf(place)}\``;
}

function coordinates(place: Place): string {
  const { row, column } = cellOf(place);
  return `(${row}, ${column})`;
}

/** A place's coordinates, with its key in front if it has one, since a learner may number the rows differently. */
function spot(place: Place): string {
  return isOnKeypad(place) ? `${label(place)} ${coordinates(place)}` : coordinates(place);
}

/** The mistake's name, without the condition under which it applies, and its fix. */
function nameAndFix(mistake: GeneratedMistake, language: Language): [name: string, fix: string] {
  const text = generatedText[language];
  const { thumbs } = text;
  const wordFor = (thumb?: Thumb): string | undefined => thumb && thumbs[thumb];
  const { key } = mistake.when;
  const presser = mistake.when.thumb ?? (key === undefined ? undefined : PHONE.columnThumb(key));
  const formulaFix = ({ uses, code }: Formula): string =>
    /[rc]3/.test(code) ? `${text.formulaFix[uses]} ${text.otherCoordinates}` : text.formulaFix[uses];
  switch (mistake.family) {
    case 'start': {
      const left = mistake.left === STAR ? [] : [text.startsAt(thumbs.L, spot(mistake.left))];
      const right = mistake.right === HASH ? [] : [text.startsAt(thumbs.R, spot(mistake.right))];
      return [text.start([...left, ...right]), text.startFix];
    }
    case 'position': {
      const place = label(mistake.place);
      return [text.position(place, spot(mistake.at)), text.positionFix(place, coordinates(mistake.place))];
    }
    case 'column':
      return [text.column(mistake.column, mistake.by), text.columnFix];
    case 'side':
      return [text.side(mistake.key, wordFor(mistake.thumb)), text.sideFix];
    case 'entry': {
      const { from, to, distance, bothWays = false, thumb } = mistake;
      const right = RULE.distance(from, to, cellOf);
      return [text.entry(label(from), label(to), distance, right, bothWays, wordFor(thumb)), text.entryFix];
    }
    case 'gap':
      return [
        text.gap(mistake.gap, mistake.distance, stepsFor(mistake.gap), wordFor(mistake.thumb)),
        text.formulaFix.numbers,
      ];
    case 'formula':
    case 'twoTests': {
      const template = mistake.formula.uses === 'otherKey' ? text.target : text.formula;
      const name = template(`\`${mistake.formula.code}\``, wordFor(mistake.thumb));
      const where = mistake.family === 'twoTests' ? text.inTest(mistake.wrongTest) : '';
      return [text.confined(where, name), formulaFix(mistake.formula)];
    }
    case 'comparison': {
      const takerAt = (outcome: Outcome): Taker => mistake.takers[outcome];
      const wrong = OUTCOMES.filter((outcome) => takerAt(outcome) !== RIGHT_TAKERS[outcome]);
      const name = OUTCOMES.every((outcome) => takerAt(outcome) === takerAt('tie'))
        ? text.always(text.takers[takerAt('tie')], key !== undefined)
        : wrong.map((outcome) => text.goesTo(text.outcomes[outcome], text.takers[takerAt(outcome)])).join(' / ');
      return [name, text.comparisonFix];
    }
    case 'stored':
      return [text.stored(thumbs[presser ?? 'either'], spot(mistake.at)), text.storedFix(coordinates(key as number))];
    case 'branch':
      return text.effects[mistake.effect](thumbs[presser ?? 'either'], thumbs[presser ? otherThumb(presser) : 'other']);
  }
}

export function describeGenerated(mistake: GeneratedMistake, language: Language): MistakeText {
  const [name, fix] = nameAndFix(mistake, language);
  // If the name already says which thumb, leave it out of the condition: "At a tie, the right thumb is not moved".
  const namesThumb =
    mistake.when.reason !== 'nearer' && !('effect' in mistake && SILENT_ON_THUMB.includes(mistake.effect));
  const when = describeWhen(namesThumb ? { ...mistake.when, thumb: undefined } : mistake.when, language);
  const whole = generatedText[language].confined(when, name);
  return { name: language === 'en' ? whole.charAt(0).toUpperCase() + whole.slice(1) : whole, fix };
}

export function describeMistake(mistake: AnyMistake, language: Language): MistakeText {
  return typeof mistake === 'string' ? mistakeText[language][mistake] : describeGenerated(mistake, language);
}
