/** What a parser makes of typed text: a value, or the problem that a message can name. */
export type Parsed<Value, Problem> = { value: Value; problem?: undefined } | { problem: Problem };

/**
 * Undoes what keyboards and web pages do to text: full-width forms, curly quotes, keycap frames, invisible marks, and
 * the ids that Discord puts for a mention or a server's emoji.
 * NFKC as a whole would go too far, turning "²" into a key and "⑫" into two.
 */
export function normalised(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/<(?:@[!&]?|#|a?:\w{2,32}:)\d{15,20}>/g, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}|\u20E3|\p{Emoji_Modifier}/gu, '')
    .replace(/[“”‘’„「」'`]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/、/g, ',');
}

/** Words that may stand between two items of a list. */
export const JOINER =
  /(?<![a-z])(?:and (?:then|also|finally)|and|then|finally|followed by)(?: press)?(?![a-z])|&|(?:그리고 )?마지막(?:에|으로)|그리고|그? ?다음에?|누르고|하고|이?랑|[과와]/i;
