// Estimates a message's height on a phone 390 px wide, by wrapping its lines. The figures were fitted to a look-alike
// of Discord's client, so they tell of length and not of looks.

export const SCREEN = 640;
/** A lesson and its question may take a little scrolling. */
export const WITH_LESSON = 800;

const AROUND_MESSAGE = 56;
const CARD = { width: 256, padding: 20, gap: 6, line: 18, scale: 1 };
const PLAIN = { width: 300, padding: 0, gap: 0, line: 22, scale: 16 / 14 };
const BUTTON_HEIGHT = 36;

function widthOf(text: string, isCode = false): number {
  const widths = [...text.replace(/\uFE0F/g, '').replace(/.\u20E3/g, '✳')].map((character) => {
    if (/\p{Script=Hangul}/u.test(character)) return isCode ? 12 : 12.9;
    if (/\p{Extended_Pictographic}/u.test(character)) return 18;
    if (isCode) return 7.2;
    if (/[ .,:;’()ijltfr]/.test(character)) return 3.8;
    return /[A-Zmw]/.test(character) ? 10 : 7.4;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

/** How many lines it takes to lay these widths side by side. One that is wider than a line is broken. */
function wrapped(widths: number[], room: number): number {
  let [lines, used] = [1, 0];
  for (const width of widths) {
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0];
    used += width;
    while (used > room) [lines, used] = [lines + 1, used - room];
  }
  return lines;
}

function lineHeight(line: string, frame, room: number): number {
  const isHeading = line.startsWith('### ');
  const scale = frame.scale * (isHeading ? 1.25 : line.startsWith('-# ') ? 0.84 : line.includes('**') ? 1.07 : 1);
  const shown = line
    .replace(/^(###|-#) |\*\*|\]\([^)]*\)/g, '')
    .replace(/<t:\d+:R>/g, 'in 20 hours')
    .replace(/<t:\d+:f>/g, '04 Jan 2027 09:00')
    .replace(/<(\/[a-z ]+)(:\d+)?>/g, '$1')
    .replace(/<[#@]&?\d+>/g, '@channel');
  const words = shown.split('`').flatMap((piece, index) =>
    // Korean may break between any two syllables.
    (piece.match(/\p{Script=Hangul}|[^\s\p{Script=Hangul}]+| /gu) ?? []).map(
      (word) => scale * widthOf(word, index % 2 === 1),
    ),
  );
  return frame.line * wrapped(words, room);
}

function textHeight(text: string, frame, room = frame.width): number {
  const heights = text.split(/```\w*/).map((piece, index) => {
    const lines = piece.replace(/^\n|\n$/g, '').split('\n');
    if (index % 2 === 1) return 8 + frame.line * lines.length;
    // Text after a code block starts with an empty line.
    const gap = index > 0 ? frame.line : 0;
    return piece ? lines.reduce((sum, line) => sum + lineHeight(line, frame, room), gap) : 0;
  });
  return heights.reduce((sum, height) => sum + height, 0);
}

const buttonWidth = ({ label }, frame) => 36 + 1.05 * frame.scale * widthOf(label);

function partHeight(part, frame): number {
  if (part.type === 17) return stackHeight(part.components, CARD);
  if (part.type === 10) return textHeight(part.content, frame);
  if (part.type === 1)
    return (
      BUTTON_HEIGHT *
      wrapped(
        part.components.map((button) => buttonWidth(button, frame)),
        frame.width,
      )
    );
  if (part.type === 9) {
    const room = frame.width - 8 - buttonWidth(part.accessory, frame);
    return Math.max(BUTTON_HEIGHT, textHeight(part.components[0].content, frame, room));
  }
  return { 12: 260, 13: 56, 14: 1 }[part.type];
}

function stackHeight(parts, frame): number {
  return parts.reduce((sum, part) => sum + partHeight(part, frame) + frame.gap, frame.padding - frame.gap);
}

export function heightOf(message): number {
  return AROUND_MESSAGE + textHeight(message.content ?? '', PLAIN) + stackHeight(message.components, PLAIN);
}
