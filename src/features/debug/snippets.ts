import type { CodeLanguage } from '../../course/code-languages.js';
import { SNIPPET_LABEL } from '../../puzzle/diagnosis/probes.js';
import type { Input } from '../../puzzle/keypad.js';

interface Template {
  /**
   * Builds the snippet. `calls(before, after)` gives one line for each input: `before`, then arguments such as `(1,
   * "134", "left")`, then `after`.
   */
  code(calls: (before: string, after?: string) => string): string;
}

/**
 * Each goes below the judge's own signature of `solution`, in the same file. It labels its lines, so that they can be
 * told from the learner's own, and quotes each result, so that a stray space shows. The first four also mute
 * `solution`, whose prints could fill the form.
 */
export const TEMPLATES: Record<CodeLanguage, Template> = {
  python: {
    code: (calls) => `def run_probe(number, digits, hand):
    import contextlib, io
    with contextlib.redirect_stdout(io.StringIO()):
        result = solution([int(d) for d in digits], hand)
    print(f"${SNIPPET_LABEL} {number} = {result!r}")

${calls('run_probe')}`,
  },
  javascript: {
    code: (calls) => `function runProbe(number, digits, hand) {
  const log = console.log;
  console.log = () => {};
  const result = solution([...digits].map(Number), hand);
  console.log = log;
  log("${SNIPPET_LABEL}", number, "=", JSON.stringify(result));
}
${calls('runProbe', ';')}`,
  },
  java: {
    // Java shares equal literals, so passing one would hide the mistake of writing hand == "left".
    code: (calls) => `class Main {
  static java.io.PrintStream out = System.out;
  static void runProbe(int number, String digits, String hand) throws Exception {
    int[] numbers = digits.chars().map(d -> d - '0').toArray();
    Object result = new Solution().solution(numbers, new String(hand));
    out.println("${SNIPPET_LABEL} " + number + " = '" + result + "'");
  }
  public static void main(String[] args) throws Exception {
    System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
${calls('    runProbe', ';')}
  }
}`,
  },
  cpp: {
    // printf cannot be muted portably, so the results come last, where they can be copied together.
    code: (calls) => `#include <iostream>
#include <string>
#include <vector>
std::string probe_lines;
void run_probe(int number, std::string digits, std::string hand) {
  std::vector<int> numbers;
  for (char d : digits) numbers.push_back(d - '0');
  std::string result = solution(numbers, hand);
  probe_lines += "\\n${SNIPPET_LABEL} " + std::to_string(number) + " = '" + result + "'";
}
int main() {
  std::cout.setstate(std::ios::failbit);
${calls('  run_probe', ';')}
  std::cout.clear();
  std::cout << probe_lines << std::endl;
}`,
  },
  swift: {
    code: (calls) => `func runProbe(_ number: Int, _ digits: String, _ hand: String) {
  let result = solution(digits.map { Int(String($0))! }, hand)
  print("${SNIPPET_LABEL}", number, "= '\\(result)'")
}
${calls('runProbe')}`,
  },
  kotlin: {
    code: (calls) => `fun runProbe(number: Int, digits: String, hand: String) {
  val result = Solution().solution(digits.map { it - '0' }.toIntArray(), hand)
  println("${SNIPPET_LABEL} $number = '$result'")
}
fun main() {
${calls('  runProbe')}
}`,
  },
};

/** Code that prints the learner's result for each input, a line each. */
export function snippetFor(codeLanguage: CodeLanguage, inputs: readonly Input[]): string {
  return TEMPLATES[codeLanguage].code((before, after = '') =>
    inputs.map(({ keys, hand }, index) => `${before}(${index + 1}, "${keys.join('')}", "${hand}")${after}`).join('\n'),
  );
}
