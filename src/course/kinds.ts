/** The kinds of question that are about the usual keypad alone. */
export const USUAL_KINDS = ['string', 'next', 'missing', 'slip', 'bug', 'hand', 'shortest'] as const;
export type UsualKind = (typeof USUAL_KINDS)[number];

/** The kinds that work for any puzzle. */
export const PUZZLE_KINDS = ['solve', 'break', 'line', 'program'] as const;

/** Every kind, in the order in which members see them. */
export const KINDS = [...USUAL_KINDS, ...PUZZLE_KINDS] as const;
export type Kind = (typeof KINDS)[number];
