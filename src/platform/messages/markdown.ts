/** Code formatting for text that the bot made itself. Discord has no empty code span, so an empty text shows as `""`. */
export function code(text: string): string {
  return `\`${text || '""'}\``;
}

/** A user's text on one line, without what would move other text around or end a code span. */
export function asText(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ').replaceAll('`', 'ˋ');
}

/**
 * Shows a user's text as it is, cut to `length` characters. Inside a code span Discord forms no markup, link, emoji
 * or mention, so only backticks and what moves the text around (line breaks, direction marks) need replacing.
 */
export function quoted(text: string, length = 32): string {
  const characters = [...asText(text).trim()];
  const shown = characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
  return code(shown || '?');
}

/** A moment that each reader sees in their own time zone: `f` is the date and time, `R` is "in 3 hours". */
export function timestamp(time: number, style: 'f' | 'R'): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function timeAndCountdown(time: number): string {
  return `${timestamp(time, 'f')} (${timestamp(time, 'R')})`;
}

/** A rank at the start of a line. It is in a span, or Markdown would make a list and renumber the ties. */
export function rankMark(rank: number): string {
  return `${code(`${rank}.`)}${['', ' 🥇', ' 🥈', ' 🥉'][rank] ?? ''}`;
}

export function heading(text: string): string {
  return `### ${text}`;
}

/** One line of small, grey print. */
export function small(text: string): string {
  return `-# ${text}`;
}

/** A block of code that the bot made itself. */
export function codeBlock(lines: readonly string[], language = ''): string {
  return `\`\`\`${language}\n${lines.join('\n')}\n\`\`\``;
}

/** Shows a user's text as it is, like `quoted`, but with its lines and their indentation. */
export function quotedBlock(text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => asText(line.replaceAll('\t', '    ')));
  return codeBlock(lines);
}
