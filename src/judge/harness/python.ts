import { FRAME, LONGEST_ERROR, MODULUS, NO_ROOM, ROOM } from './format.js';
import { literalRows, type Template } from './template.js';

export const python: Template = {
  fileName: 'check.py',
  text: (parts) => `
# ${parts.comments.purpose}
def keypad_check(cases):
    # ${parts.comments.builtins}
    from builtins import isinstance, len, open, repr, str, type
    import json, os, sys, traceback, urllib.parse

    def escaped(text):
        return urllib.parse.quote(text, safe='"[]{},:!', errors="replace")

    def result_of(arguments):
        try:
            result = ${parts.signature.name}(*arguments)
            if isinstance(result, str):
                return escaped('"' + result + '"')
            return escaped(json.dumps(result, separators=(",", ":"), default=repr))
        except (Exception, SystemExit) as error:
            here, *frames = traceback.extract_tb(error.__traceback__)
            lines = [""] + [frame.lineno for frame in frames if frame.filename == here.filename]
            return escaped(f"!{type(error).__name__}:{lines[-1]}:{error}")[:${LONGEST_ERROR}]

    # ${parts.comments.muted}
    out, errors = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")

    def say(text):
        out.write(text)
        out.flush()

    label, room, length = "${parts.label}", ${ROOM}, 0
    say(f"\\n@begin:{label};")
    try:
        for arguments in cases:
            value = result_of(arguments)
            room -= len(value) + ${FRAME}
            if room < 0:
                value = "${NO_ROOM}"
            length += len(value)
            say(f"@{length % ${MODULUS}}={value};")
            if room < 0:
                break
    finally:
        sys.stdout, sys.stderr = out, errors
    say(f"@end:{label};\\n")


# ${parts.comments.cases}
keypad_check([
${literalRows(parts, '    ')}
])
`,
};
