import { type Document, TextNode } from '@borgar/simple-xml';

const PLAIN = '0123456789+-=()abcdefghijklmnoprstuvwxyz';

/** Unicode's forms of `PLAIN`, with a space where it has none, and the mark to write instead. */
const SCRIPTS = new Map([
  ['superscript', { forms: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ', mark: '^' }],
  ['subscript', { forms: '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐ   ₑ  ₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥ ₓ  ', mark: '_' }],
]);

/** Writes raised and lowered text into the characters themselves. Without its formatting, 2¹⁰ would read as 210. */
export function spellOutRaisedText(part: Document): void {
  for (const run of part.getElementsByTagName('r')) {
    const script = SCRIPTS.get(run.querySelector('vertAlign')?.getAttribute('val') ?? '');
    const node = run.querySelector('t')?.firstChild;
    if (!script || !(node instanceof TextNode)) continue;
    node.data = node.data.replace(/\S+/g, (word) => {
      const forms = [...word].map((character) => script.forms[PLAIN.indexOf(character)]?.trim());
      return forms.every(Boolean) ? forms.join('') : `${script.mark}(${word})`;
    });
  }
}
