import { bodyOf } from '../../src/platform/messages/body.js';

// Discord's limits on what a bot sends. Each function returns the limits that a body breaks.
// Lengths are counted in code points, as Discord counts them.

const length = (text) => [...(text ?? '')].length;

function checker() {
  const problems: string[] = [];
  const must = (holds, what) => holds || problems.push(what);
  const atMost = (limit, value, what) => must(value <= limit, `${what} is ${value}, over ${limit}`);
  const between = (least, most, text, what) =>
    must(length(text) >= least && length(text) <= most, `${what} has ${length(text)} characters, not ${least}-${most}`);
  return { problems, must, atMost, between };
}

export function embedTexts(embed): string[] {
  const fields = (embed.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [embed.author?.name, embed.title, embed.description, ...fields, embed.footer?.text].filter(Boolean);
}

/** Every component, however deep, in reading order. */
export function componentsOf({ components = [], accessory }) {
  return [...components, ...(accessory ? [accessory] : [])].flatMap((part) => [part, ...componentsOf(part)]);
}

const displayedTexts = (message) => componentsOf(message).flatMap((part) => (part.type === 10 ? part.content : []));

export function textOf(message): string {
  const texts = [message.content, ...(message.embeds ?? []).flatMap(embedTexts), ...displayedTexts(message)];
  return texts.filter(Boolean).join('\n');
}

export const V2 = 1 << 15;

/** The types that each component may hold, and that a message may. */
const CHILDREN = { 1: [2], 9: [10], 17: [1, 9, 10, 12, 13, 14], message: [1, 9, 10, 12, 13, 14, 17] };

function layoutProblems(message, files): string[] {
  const { problems, must, atMost, between } = checker();
  const all = componentsOf(message);
  const text = displayedTexts(message).join('');
  must(!message.content && !message.embeds?.length, 'a V2 message has content or embeds');
  atMost(40, all.length, 'the number of components');
  atMost(4000, length(text), 'the length of all text');
  atMost(10_000, Buffer.byteLength(text), 'the size of all text');
  for (const { type, components } of [{ ...message, type: 'message' }, ...all.filter((part) => part.components)]) {
    must(
      components?.length && components.every((child) => CHILDREN[type]?.includes(child.type)),
      `a ${type} is empty, or holds what it cannot`,
    );
  }
  for (const part of all) {
    if (part.type === 10) between(1, 4000, part.content.trim(), 'a text');
    if (part.type === 9)
      must(part.accessory && part.components.length <= 3, 'a section needs 1-3 texts and an accessory');
    for (const item of part.items ?? []) between(0, 1024, item.description, 'alt text');
  }
  const ids = all.map(({ id }) => id).filter(Boolean);
  must(new Set(ids).size === ids.length, 'a component id is used twice');
  // Discord takes a file that no component refers to, but shows it to nobody.
  const shown = all.flatMap((part) => part.file?.url ?? part.items?.map(({ media }) => media.url) ?? []);
  const sent = files.map(({ name }) => `attachment://${name}`);
  must(String(shown.toSorted()) === String(sent.toSorted()), 'the files are not those that the components show');
  return problems;
}

/** An edit changes only the fields that it has, and the V2 flag is for good. */
export function editProblems(before, edit, files = []): string[] {
  const flags = (before.flags | edit.flags) & V2;
  if (before.flags & V2 && edit.flags !== undefined && !(edit.flags & V2)) return ['the V2 flag cannot be removed'];
  // Null clears content, but not embeds.
  const after = { ...before, ...edit, embeds: edit.embeds ?? before.embeds, flags };
  return messageProblems(after, edit.attachments ? files : [...(before.files ?? []), ...files]);
}

/** Emoji, mentions and formatted spans: clients cut a message off from about 100 of them. */
export function elementCount(text: string): number {
  const codeSpans = /```.*?```|`[^`]+`/gs;
  const others = /[\d#*]\uFE0F\u20E3|\p{Extended_Pictographic}|<[@#t][^>]+>|\*\*(?=\S).*?\*\*|\|\|.*?\|\||\]\(http/gu;
  return (text.match(codeSpans)?.length ?? 0) + (text.replace(codeSpans, 'x').match(others)?.length ?? 0);
}

export function messageProblems(message, files = []): string[] {
  const { problems, must, atMost, between } = checker();
  const { content, embeds = [], components = [], allowed_mentions: mentions } = message;
  must(content || embeds.length || components.length || files.length, 'the message is empty');
  between(0, 2000, content, 'content');
  atMost(10, embeds.length, 'the number of embeds');
  atMost(6000, length(embeds.flatMap(embedTexts).join('')), 'the length of all embeds');
  for (const embed of embeds) {
    between(0, 256, embed.title, 'a title');
    between(0, 256, embed.author?.name, 'an author');
    between(0, 4096, embed.description, 'a description');
    between(0, 2048, embed.footer?.text, 'a footer');
    atMost(25, embed.fields?.length ?? 0, 'the number of fields');
    for (const field of embed.fields ?? []) {
      between(1, 256, field.name, 'a field name');
      between(1, 1024, field.value, 'a field value');
    }
  }
  atMost(99, elementCount(textOf(message)), 'the number of emoji and spans');

  const rows = componentsOf(message).filter(({ type }) => type === 1);
  if (message.flags & V2) problems.push(...layoutProblems(message, files));
  else
    must(
      components.length <= 5 && components.every(({ type }) => type === 1),
      'without the V2 flag, a message takes only rows, and 5 at most',
    );
  for (const row of rows) must(row.components.length >= 1 && row.components.length <= 5, 'a row needs 1-5 buttons');
  const buttons = componentsOf(message).filter(({ type }) => type === 2);
  for (const button of buttons) {
    between(button.emoji ? 0 : 1, 80, button.label, 'a label');
    if (button.url) between(1, 512, button.url, 'a URL');
    else between(1, 100, button.custom_id, 'a custom_id');
  }
  const ids = buttons.map((button) => button.custom_id).filter(Boolean);
  must(new Set(ids).size === ids.length, 'a custom_id is used twice');

  between(0, 25, message.nonce, 'the nonce');
  // Discord takes such a ping, but a phone's notification then has no text.
  const pinged = [
    ...(mentions?.roles ?? []).map((id) => `<@&${id}>`),
    ...(mentions?.users ?? []).map((id) => `<@${id}>`),
  ];
  must(
    pinged.every((mention) => content?.indexOf(mention) > 0),
    'a ping is not in the content, after its gist',
  );
  for (const kind of ['roles', 'users']) {
    must(!(mentions?.parse?.includes(kind) && mentions[kind]?.length), `allowed_mentions gives ${kind} both ways`);
    atMost(100, mentions?.[kind]?.length ?? 0, `the number of allowed ${kind}`);
  }
  atMost(10, files.length, 'the number of files');
  for (const { name, data } of files) {
    must(/^[\w.-]+$/.test(name), `the file name ${name} is not plain ASCII`);
    atMost(10 * 2 ** 20, data.length, 'a file size');
  }
  for (const { description } of message.attachments ?? []) between(0, 1024, description, 'alt text');
  return problems;
}

/** The limits that a message breaks, as the bot's own code builds it. */
export const builtProblems = (message) => messageProblems(bodyOf(message), message.files);

export function formProblems(form): string[] {
  const { problems, must, between } = checker();
  between(1, 45, form.title, 'a form title');
  between(1, 100, form.custom_id, 'a form id');
  must(form.components.length >= 1 && form.components.length <= 5, 'a form needs 1-5 components');
  for (const text of displayedTexts(form)) between(1, 4000, text.trim(), 'a text in a form');
  for (const { label, description, component } of form.components.filter(({ type }) => type !== 10)) {
    between(1, 45, label, 'a form label');
    between(0, 100, description, 'a label description');
    between(0, 100, component.placeholder, 'a placeholder');
    between(0, 4000, component.value, 'a text box value');
  }
  return problems;
}

export function choiceProblems(choices): string[] {
  const { problems, atMost, between } = checker();
  atMost(25, choices.length, 'the number of choices');
  for (const { name, name_localizations, value } of choices) {
    for (const text of [name, String(value), ...Object.values(name_localizations ?? {})])
      between(1, 100, text, 'a choice');
  }
  return problems;
}

export function commandProblems(commands): string[] {
  const { problems, must, atMost, between } = checker();
  const visit = ({
    name,
    description,
    description_localizations,
    options = [],
    choices = [],
    autocomplete,
  }): number => {
    const descriptions = [description, ...Object.values(description_localizations ?? {})];
    must(/^[-_'\p{L}\p{N}]{1,32}$/u.test(name) && name === name.toLowerCase(), `${name} is not a valid name`);
    for (const text of descriptions) between(1, 100, text, `the description of ${name}`);
    atMost(25, options.length, `the number of options of ${name}`);
    must(
      !options.some((option, index) => index && option.required && !options[index - 1].required),
      `${name}: required options come first`,
    );
    must(!(autocomplete && choices.length), `${name} has both choices and autocomplete`);
    problems.push(...choiceProblems(choices));
    const own =
      length(name) + Math.max(...descriptions.map(length)) + length(choices.map((c) => c.name + c.value).join(''));
    return options.reduce((sum, option) => sum + visit(option), own);
  };
  atMost(100, commands.length, 'the number of commands');
  for (const command of commands) atMost(8000, visit(command), `the size of ${command.name}`);
  return problems;
}

/** The limits that an interaction response breaks. */
export function responseProblems({ type, data }, files = [], source = {}): string[] {
  if (type === 4) return messageProblems(data, files);
  if (type === 7) return editProblems(source, data, files);
  if (type === 5) return (data?.flags ?? 0) & ~64 ? ['a deferral takes only the ephemeral flag'] : [];
  if (type === 8) return choiceProblems(data.choices);
  return type === 9 ? formProblems(data) : [];
}
