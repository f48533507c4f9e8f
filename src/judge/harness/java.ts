import type { Signature, ValueType } from '../../puzzle/signature.js';
import { FRAME, LONGEST_ERROR, MODULUS, NO_ROOM, ROOM } from './format.js';
import { stringRows, type Template } from './template.js';

/** Java shares equal literals, so passing one would hide the mistake of comparing strings with `==`. */
const READERS: Record<ValueType, (text: string) => string> = {
  text: (text) => `new String(${text})`,
  texts: (text) => `new String(${text}).split(" ")`,
  keys: (text) => `${text}.chars().map(digit -> digit - '0').toArray()`,
  int: (text) => `Integer.parseInt(${text})`,
  long: (text) => `Long.parseLong(${text})`,
};

function callOf({ name, parameters }: Signature): string {
  const values = parameters.map(({ type }, index) => `\n          ${READERS[type](`row[${index}]`)}`);
  return `new Solution().${name}(${values.join(',')})`;
}

// The class is neither public nor named Main, so the member's own `public` and `main` can stay.
export const java: Template = {
  fileName: 'Check.java',
  text: (parts) => `
// ${parts.comments.purpose}
class Check {
  static String escaped(String text) {
    StringBuilder escaped = new StringBuilder();
    for (byte sign : text.getBytes(java.nio.charset.StandardCharsets.UTF_8)) {
      if (sign > ' ' && sign <= '~' && "%;@".indexOf(sign) < 0) escaped.append((char) sign);
      else escaped.append(String.format("%%%02X", sign));
    }
    return escaped.toString();
  }

  static String resultOf(String[] row) {
    try {
      Object result = ${callOf(parts.signature)};
      return escaped(result instanceof String ? "\\"" + result + "\\"" : String.valueOf(result));
    } catch (Throwable error) {
      String line = "";
      for (StackTraceElement frame : error.getStackTrace()) {
        boolean isYours = frame.getModuleName() == null && !frame.getClassName().equals(Check.class.getName());
        if (isYours && line.isEmpty()) line += frame.getLineNumber();
      }
      String message = error.getMessage() == null ? "" : error.getMessage();
      String value = escaped("!" + error.getClass().getSimpleName() + ":" + line + ":" + message);
      return value.substring(0, Math.min(value.length(), ${LONGEST_ERROR}));
    }
  }

  public static void main(String[] args) {
    // ${parts.comments.muted}
    java.io.PrintStream out = System.out;
    System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
    System.setErr(System.out);

    String label = "${parts.label}";
    int room = ${ROOM};
    int length = 0;
    out.print("\\n@begin:" + label + ";");
    for (String[] row : CASES) {
      out.flush();
      String value = resultOf(row);
      room -= value.length() + ${FRAME};
      if (room < 0) value = "${NO_ROOM}";
      length += value.length();
      out.print("@" + length % ${MODULUS} + "=" + value + ";");
      if (room < 0) break;
    }
    out.println("@end:" + label + ";");
  }

  // ${parts.comments.cases}
  static final String[][] CASES = {
${stringRows(parts, '    ')}
  };
}
`,
};
