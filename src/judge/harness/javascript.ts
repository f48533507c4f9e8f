import { FRAME, LONGEST_ERROR, MODULUS, NO_ROOM, ROOM } from './format.js';
import { literalRows, type Template } from './template.js';

export const javascript: Template = {
  fileName: 'check.js',
  text: (parts) => `
// ${parts.comments.purpose}
function keypadCheck(cases) {
  const escaped = (text) =>
    text.replace(/[^!-~]+|[%;@]/g, (signs) => Buffer.from(signs).toString("hex").replace(/../g, "%$&"));

  function keypadResultOf(values) {
    try {
      const result = ${parts.signature.name}(...values);
      if (typeof result === "string") return escaped('"' + result + '"');
      if (typeof result === "number" || typeof result === "bigint") return String(result);
      return escaped(JSON.stringify(result) ?? "null");
    } catch (error) {
      const frames = String(error?.stack).split("at keypadResultOf")[0];
      const line = /^ +at (?!.*node:).*:(\\d+):\\d+\\)?$/m.exec(frames)?.[1] ?? "";
      return escaped(\`!\${error?.name ?? "Error"}:\${line}:\${error?.message ?? error}\`).slice(0, ${LONGEST_ERROR});
    }
  }

  // ${parts.comments.muted}
  const say = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write = () => true;

  const label = "${parts.label}";
  let room = ${ROOM};
  let length = 0;
  say(\`\\n@begin:\${label};\`);
  for (const values of cases) {
    let value = keypadResultOf(values);
    room -= value.length + ${FRAME};
    if (room < 0) value = "${NO_ROOM}";
    length += value.length;
    say(\`@\${length % ${MODULUS}}=\${value};\`);
    if (room < 0) break;
  }
  say(\`@end:\${label};\\n\`);
}

// ${parts.comments.cases}
keypadCheck([
${literalRows(parts, '  ')}
]);
`,
};
