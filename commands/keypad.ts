import { puzzleNamed } from '../src/course/units.js';
import { pageOf, pictureMessage, traceOf } from '../src/features/keypad/picture.js';
import type { Page } from '../src/features/keypad/picture-layout.js';
import { createPainter } from '../src/features/keypad/picture-process.js';
import { sayFor } from '../src/i18n/puzzles.js';
import { type Command, command, on, type Services } from '../src/platform/interactions/command.js';
import { ANYWHERE, choice, named } from '../src/platform/interactions/definition.js';
import { booleanOption, choiceOption, required, textOption } from '../src/platform/interactions/options.js';
import { stale } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply, publicReply, type Reply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';
import { type Message, plain } from '../src/platform/messages/message.js';
import type { Picture } from '../src/puzzle/explaining.js';
import type { Guards } from '../src/records/spoilers.js';
import { puzzlePicture } from '../src/views/questions/puzzles/picture.js';
import { answerOrRefuse, keysOrRefuse } from '../src/views/trace/input.js';
import {
  openedInput,
  openTrace,
  steppedMessage,
  stepTrace,
  traceAsFile,
  traceAsPicture,
  tracedInput,
  traceFile,
  traceMessage,
} from '../src/views/trace/trace.js';

export function keypad(guards: Guards): Command {
  const paint = createPainter();

  async function draw(request: Request, { limits }: Services, picture: Picture<Page>): Promise<Reply> {
    limits.spend(request, 'picture');
    return privateReply(await pictureMessage(picture, paint));
  }

  return command({
    definition: {
      ...named('keypad', 'Show which thumb presses each key', '숫자마다 어느 엄지로 누르는지 보여 줘요'),
      ...ANYWHERE,
    },

    options: {
      numbers: required(
        textOption('1 to 1,000 keys, such as 1,3,4 or [1, 3, 4]', '누를 숫자 1~1,000개 (예: 1,3,4 또는 [1, 3, 4])'),
      ),
      hand: required(
        choiceOption('The hand that takes a tie', '주로 쓰는 손 (거리가 같을 때 눌러요)', [
          choice('left', 'left', 'left (왼손잡이)'),
          choice('right', 'right', 'right (오른손잡이)'),
        ]),
      ),
      answer: textOption('Your own L/R string, to have it checked', '채점받을 내 답 (예: LRL)'),
      private: booleanOption('Show the reply to you alone', '결과를 나만 볼 수 있게 해요'),
    },

    async run(request, { limits }, options) {
      const { language, guildId, now } = request;
      const { numbers, hand, answer, private: isPrivate = answer !== undefined } = options;
      const input = { keys: keysOrRefuse(numbers, hand, language), hand };
      // If the database fails, we cannot know whether this gives an answer away, so the reply is private. The scheduler
      // logs the failure.
      const spoils = !isPrivate && guildId && (await guards.wouldSpoil(guildId, input.keys, now).catch(() => true));
      const reply = (message: Message): Reply =>
        isPrivate || spoils ? privateReply(message) : publicReply(request, message);
      if (answer === undefined) return reply(traceMessage(input, language));
      const output = answerOrRefuse(answer, input.keys.length, language);
      limits.spend(request, 'diagnosis');
      // Diagnosis is loaded on first use, so that it costs a start nothing.
      const { checkedTraceMessage } = await import('../src/features/keypad/answer-check.js');
      return reply(checkedTraceMessage({ input, output }, language));
    },

    routes: [
      on(stepTrace, (request, _services, [, index]) => ownReply(request, steppedMessage(request, index))),
      on(openTrace, (request, _services, [hand, index, digits]) =>
        privateReply(traceMessage(openedInput(request, hand, index, digits), request.language, index)),
      ),
      on(traceAsFile, (request, { limits }) => {
        limits.spend(request, 'traceFile');
        return privateReply(plain(traceFile(tracedInput(request), request.language)));
      }),
      on(traceAsPicture, (request, services, [index]) =>
        draw(request, services, traceOf(pageOf(tracedInput(request), index), request.language)),
      ),
      on(puzzlePicture, (request, services, [name, approach, ...lines]) => {
        const puzzle = puzzleNamed(name);
        if (!puzzle.picture || !puzzle.accepts(lines)) throw stale(request);
        return draw(request, services, puzzle.picture(lines, sayFor(puzzle, request.language), approach));
      }),
    ],
  });
}
