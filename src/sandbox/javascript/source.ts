// Turns pasted JavaScript into one function expression. Every line keeps its number, so errors point at the right one.

const NAME = String.raw`[\w$]+`;
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/;
/** A line that goes on with the statement above it, although that one looks complete. */
const CONTINUATION = /^\s*(?:else\b|catch\b|finally\b|[.,?:+*&|-])/;
const DEFINES_FUNCTION = new RegExp(
  String.raw`\b(?:function[\s*]+|class\s+)${NAME}|^\s*(?:(?:const|let|var)\s+)?[\w$.]+\s*=[^;]*(?:=>|\bfunction\b)|\bexports\b`,
);

const lineBreaksOf = (text: string): string => text.replace(/[^\n]/g, '');

/** Rewrites the usual forms of `import` and `export` for `require` and `module.exports`. */
export function asCommonJs(code: string): string {
  return code
    .replace(/^#!.*/, '')
    .replace(/^[ \t]*export[ \t]+default[ \t]+(?=(?:async )?function[ *]+[\w$]|class [\w$])/gm, '')
    .replace(/^[ \t]*export[ \t]+default\b/gm, 'module.exports =')
    .replace(/^[ \t]*export[ \t]*\{[^}]*\}/gm, lineBreaksOf)
    .replace(/^[ \t]*export[ \t]+(?=(?:async|function|class|const|let|var)\b)/gm, '')
    .replace(
      /^[ \t]*import[ \t]+(?:\* as )?([\w$]+|\{[^}]*\})[ \t]*from[ \t]*('[^']*'|"[^"]*")/gm,
      (_all, names: string, from: string) => `const ${names.replaceAll(' as ', ': ')} = require(${from});`,
    );
}

/** A top-level statement ends at the first line where what has been gathered parses by itself. */
function statementsOf(code: string, parses: (code: string) => boolean): string[] {
  const lines = code.split('\n');
  const statements: string[] = [];
  let gathered = '';
  for (const [index, line] of lines.entries()) {
    gathered += `${line}\n`;
    if (CONTINUATION.test(lines[index + 1] ?? '') || !parses(gathered)) continue;
    statements.push(gathered);
    gathered = '';
  }
  return [...statements, gathered];
}

/** Blanks the top-level statements that only use the function `name`, directly or through a `main` or a `result`. */
export function withoutTestCalls(code: string, name: string, parses: (code: string) => boolean): string {
  const results = new Set<string>();
  const callers = new Set([name]);
  const kept = statementsOf(code, parses).map((statement) => {
    const bare = statement.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*|\/\*[\s\S]*?\*\//g, '');
    const declared = /^\s*(?:async\s+)?(?:function|const|let|var)\s+([\w$]+)/.exec(bare)?.[1];
    const words = [...bare.matchAll(/(?<![\w$.])([\w$]+)(\s*\()?/g)];
    const calls = words.some(([, word = '', bracket]) => bracket && callers.has(word));
    if (DEFINES_FUNCTION.test(bare)) {
      if (calls && declared) callers.add(declared);
      return statement;
    }
    if (!calls && !words.some(([, word = '']) => results.has(word))) return statement;
    if (declared) results.add(declared);
    return `;${lineBreaksOf(statement)}`;
  });
  return parses(kept.join('')) ? kept.join('') : code;
}

/**
 * Calling the result runs the top level. It first hands its argument a way to read the variable `name`, so that the
 * function can be found even if the top level then throws.
 */
export function asFunction(code: string, name: string | undefined): string {
  const mode = STRICT.test(code) ? '"use strict";' : '';
  return `(function () {${mode} arguments[0](() => ${name}); ${code}\n})`;
}
