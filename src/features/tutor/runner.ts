import type { CourseLanguage } from '../../course/code-languages.js';
import { declarationOf, type Parameter, type Signature, type ValueType } from '../../puzzle/signature.js';

// A worked solution is only the function, as a judge takes it. These files call it on a task's input.txt.

interface Runner {
  fileName: string;
  command: string;
  /** Declares a parameter, from the expression that gives its line of the file. */
  declare: Record<ValueType, (name: string, line: string) => string>;
  line(index: number): string;
  text(declarations: string[], call: string, comment: string): string;
}

function indented(declarations: string[], spaces: number): string {
  return declarations.join('\n').replace(/^/gm, ' '.repeat(spaces));
}

export const RUNNERS: Record<CourseLanguage, Runner> = {
  python: {
    fileName: 'main.py',
    command: 'python3 main.py',
    declare: {
      text: (name, line) => `${name} = ${line}`,
      int: (name, line) => `${name} = int(${line})`,
      long: (name, line) => `${name} = int(${line})`,
      keys: (name, line) => `${name} = [int(digit) for digit in ${line}]`,
      texts: (name, line) => `${name} = ${line}.split()`,
    },
    line: (index) => `lines[${index}]`,
    text: (declarations, call, comment) => `# ${comment}
from solution import solution

with open("input.txt") as file:
    lines = file.read().splitlines()
${indented(declarations, 0)}
print(${call})`,
  },
  javascript: {
    fileName: 'main.js',
    command: 'node main.js',
    declare: {
      text: (name, line) => `const ${name} = ${line};`,
      int: (name, line) => `const ${name} = Number(${line});`,
      long: (name, line) => `const ${name} = Number(${line});`,
      keys: (name, line) => `const ${name} = [...${line}].map(Number);`,
      texts: (name, line) => `const ${name} = ${line}.split(" ");`,
    },
    line: (index) => `lines[${index}]`,
    text: (declarations, call, comment) => `// ${comment}
const fs = require("fs");
const vm = require("vm");

vm.runInThisContext(fs.readFileSync("solution.js", "utf8"), "solution.js");
const lines = fs.readFileSync("input.txt", "utf8").split(/\\r?\\n/);
${indented(declarations, 0)}
console.log(String(${call}));`,
  },
  java: {
    fileName: 'Main.java',
    command: 'javac -encoding UTF-8 Solution.java Main.java && java Main',
    declare: {
      text: (name, line) => `String ${name} = ${line};`,
      int: (name, line) => `int ${name} = Integer.parseInt(${line});`,
      long: (name, line) => `long ${name} = Long.parseLong(${line});`,
      keys: (name, line) => `int[] ${name} = ${line}.chars().map(digit -> digit - '0').toArray();`,
      texts: (name, line) => `String[] ${name} = ${line}.split(" ");`,
    },
    line: (index) => `lines.get(${index})`,
    text: (declarations, call, comment) => `// ${comment}
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get("input.txt"));
${indented(declarations, 8)}
        System.out.println(new Solution().${call});
    }
}`,
  },
  cpp: {
    fileName: 'main.cpp',
    command: 'g++ -std=c++17 main.cpp -o main && ./main',
    declare: {
      text: (name, line) => `std::string ${name} = ${line};`,
      int: (name, line) => `int ${name} = std::stoi(${line});`,
      long: (name, line) => `long long ${name} = std::stoll(${line});`,
      keys: (name, line) => `std::vector<int> ${name};\nfor (char digit : ${line}) ${name}.push_back(digit - '0');`,
      texts: (name, line) =>
        `std::vector<std::string> ${name};\nstd::istringstream words(${line});\nfor (std::string word; words >> word;) ${name}.push_back(word);`,
    },
    line: (index) => `lines.at(${index})`,
    text: (declarations, call, comment) => `// ${comment}
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "solution.cpp"

int main() {
    std::ifstream file("input.txt");
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
${indented(declarations, 4)}
    std::cout << ${call} << std::endl;
}`,
  },
};

export function runnerText(language: CourseLanguage, signature: Signature, comment: string): string {
  const runner = RUNNERS[language];
  const declaration = ({ name, type, line }: Parameter): string => runner.declare[type](name, runner.line(line));
  return runner.text(signature.parameters.map(declaration), declarationOf(signature), comment);
}
