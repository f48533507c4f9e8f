// A stock bot, as discord.js's guide teaches: the Guilds intent, default caches, builders, and no database.
// It borrows the parser and the trace's text, so that both sides do the same job and only the plumbing differs.
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  ContainerBuilder,
  Events,
  GatewayIntentBits,
  MessageFlags,
  TextDisplayBuilder,
} from 'discord.js';
import { formatInput } from '../src/puzzle/keypad.js';
import { parseKeys } from '../src/puzzle/parse-keys.js';
import { lettersOf, trace } from '../src/puzzle/solver.js';
import { keypadGrid, pressLine } from '../src/views/trace/press.js';

const api = process.env.DISCORD_API_URL;
if (new URL(api).hostname !== '127.0.0.1') throw new Error('The baseline is for the loopback server only');
const client = new Client({ intents: [GatewayIntentBits.Guilds], shards: 'auto', rest: { api } });

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand() || interaction.commandName !== 'keypad') return;
  const hand = interaction.options.getString('hand', true);
  const input = { keys: parseKeys(interaction.options.getString('numbers', true), hand).value, hand };
  const presses = trace(input);
  const lines = presses.slice(0, 12).map((press, index) => pressLine(press, index, hand, 'en'));
  const paragraphs = [
    `**\`${lettersOf(presses)}\`**\n\`${formatInput(input)}\``,
    `${keypadGrid(presses.at(-1).after)}\n-# Thumbs after press ${presses.length} of ${presses.length}`,
    lines.join('\n'),
  ];
  const buttons = ['⏮', '◀', '▶', '⏭', 'Picture'].map((label, index) =>
    new ButtonBuilder().setCustomId(`trace:${index}`).setLabel(label).setStyle(ButtonStyle.Secondary),
  );
  const card = new ContainerBuilder()
    .setAccentColor(0xfee500)
    .addTextDisplayComponents(paragraphs.map((text) => new TextDisplayBuilder().setContent(text)))
    .addActionRowComponents(new ActionRowBuilder().addComponents(buttons));
  await interaction.reply({ components: [card], flags: MessageFlags.IsComponentsV2 });
});
client.on(Events.Error, console.error);

await client.login(process.env.DISCORD_TOKEN);
