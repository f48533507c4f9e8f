import type { Signature, ValueType } from '../../puzzle/signature.js';
import { FRAME, LONGEST_ERROR, MODULUS, NO_ROOM, ROOM } from './format.js';
import { stringRows, type Template } from './template.js';

/** Each argument is a variable, so that the function can take it by value or by reference. */
const DECLARATIONS: Record<ValueType, (name: string, text: string) => string[]> = {
  text: (name, text) => [`std::string ${name} = ${text};`],
  texts: (name, text) => [
    `std::vector<std::string> ${name};`,
    `std::istringstream ${name}_words(${text});`,
    `for (std::string word; ${name}_words >> word;) ${name}.push_back(word);`,
  ],
  keys: (name, text) => [
    `std::vector<int> ${name};`,
    `for (char digit : std::string(${text})) ${name}.push_back(digit - '0');`,
  ],
  int: (name, text) => [`int ${name} = std::stoi(${text});`],
  long: (name, text) => [`long long ${name} = std::stoll(${text});`],
};

function callOf({ name, parameters }: Signature): string {
  return [
    ...parameters.flatMap((parameter, index) => DECLARATIONS[parameter.type](parameter.name, `row[${index}]`)),
    `return escaped(shown(::${name}(${parameters.map((parameter) => parameter.name).join(', ')})));`,
  ].join('\n    ');
}

const EXCEPTIONS = ['out_of_range', 'invalid_argument', 'length_error', 'bad_alloc', 'exception'];
const CATCHES = EXCEPTIONS.map(
  (kind) => `catch (const std::${kind}& error) {
    return failure("${kind}", error.what());
  }`,
).join(' ');

export const cpp: Template = {
  fileName: 'check.cpp',
  text: (parts) => `
// ${parts.comments.purpose}
#include <cstdio>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#pragma warning(disable : 4996)
#define KEYPAD_NOWHERE "NUL"
#else
#include <unistd.h>
#define KEYPAD_NOWHERE "/dev/null"
#endif

namespace keypad_check {
// ${parts.comments.cases}
const char* const CASES[][${parts.signature.parameters.length}] = {
${stringRows(parts, '  ')}
};

std::string escaped(const std::string& text) {
  std::string result;
  for (unsigned char sign : text) {
    if (sign > ' ' && sign <= '~' && sign != '%' && sign != ';' && sign != '@') result += sign;
    else result += {'%', "0123456789ABCDEF"[sign / 16], "0123456789ABCDEF"[sign % 16]};
  }
  return result;
}

std::string shown(const std::string& text) { return '"' + text + '"'; }
std::string shown(long long number) { return std::to_string(number); }

std::string failure(const std::string& kind, const std::string& message) {
  return escaped("!" + kind + "::" + message).substr(0, ${LONGEST_ERROR});
}

std::string result_of(const char* const* row) {
  try {
    ${callOf(parts.signature)}
  } ${CATCHES} catch (...) {
    return failure("exception", "");
  }
}

void run() {
  // ${parts.comments.muted}
  FILE* out = fdopen(dup(1), "w");
  if (!std::freopen(KEYPAD_NOWHERE, "w", stdout)) return;
  std::cerr.rdbuf(nullptr);
  std::clog.rdbuf(nullptr);

  const char* label = "${parts.label}";
  long long room = ${ROOM};
  long long length = 0;
  std::fprintf(out, "\\n@begin:%s;", label);
  for (const auto& row : CASES) {
    std::fflush(out);
    std::string value = result_of(row);
    room -= value.size() + ${FRAME};
    if (room < 0) value = "${NO_ROOM}";
    length += value.size();
    std::fprintf(out, "@%lld=%s;", length % ${MODULUS}, value.c_str());
    if (room < 0) break;
  }
  std::fprintf(out, "@end:%s;\\n", label);
  std::fflush(out);
}
}

int main() { keypad_check::run(); }
`,
};
