import { grouped, translated } from './language.js';

interface FileFacts {
  bytes: number;
}

interface RowFacts {
  /** What the cell holds, in brackets after a space, or nothing. */
  value: string;
  questions: number;
  leastSeconds: number;
  mostSeconds: number;
}

const megabytes = (bytes: number) => `${bytes / 1024 / 1024} MB`;

export const quizSheetText = translated(
  {
    rows: (rows: number[]) => `${rows.length > 1 ? 'Rows' : 'Row'} ${rows.join(', ')}`,
    cells: (cells: string[]) => `${cells.length > 1 ? 'Cells' : 'Cell'} ${cells.join(', ')}`,
    more: (count: number) => `And ${grouped(count)} more, further down.`,
    file: {
      tooBig: ({ bytes }: FileFacts) =>
        `The file is over ${megabytes(bytes)}. Remove its pictures and other sheets, or save it as CSV.`,
      tooMuch: () => 'The file holds too much to read. Copy just the questions into a new one.',
      notSheet: () =>
        'This is not an .xlsx or CSV file, or it has a password. Save or export it as one of those, with no password.',
      damaged: () => 'The workbook is damaged. Save it again, as .xlsx or CSV.',
      noHeader: () =>
        'No header was found. Above the questions, put a row such as `Question, A, B, C, D, Answer`, one heading to a cell.',
      noQuestions: () => 'There are no questions under the header.',
      busy: () => 'The bot is reading other files. Send this one again in a minute.',
    },
    row: {
      repeatedHeading: ({ value }: RowFacts) => `two headings mean the same${value}. Rename or remove one.`,
      manyQuestions: ({ questions }: RowFacts) =>
        `a file holds up to ${questions} questions. Move this row and the rest to another.`,
      openQuote: () => 'a quotation mark is unmatched. Inside a quoted cell, write `"` as `""`.',
      extraCells: () => 'more cells than the header has. Put a cell that holds a comma in `"quotes"`.',
      noQuestion: () => 'the question is empty.',
      fewAnswers: () => 'a question needs at least two answers.',
      manyAnswers: () => 'a question takes at most four answers.',
      noRight: () => 'the right answer is empty.',
      unknownRight: ({ value }: RowFacts) =>
        `the right answer${value} is not the number, letter or text of any answer.`,
      sameAnswers: ({ value }: RowFacts) => `two answers read the same${value}. Change or remove one.`,
      ambiguousRight: ({ value }: RowFacts) =>
        `the right answer${value} could mean two answers. Name its column, as in \`Answer B\`.`,
      badSeconds: ({ value, leastSeconds, mostSeconds }: RowFacts) =>
        `the time${value} must be ${leastSeconds} to ${mostSeconds} whole seconds, or empty.`,
    },
    cell: {
      localDate: "stored as a date, so what was typed is lost. Type it again after an apostrophe, as in `'1/2`.",
      lostDigits: "a spreadsheet keeps only 15 digits of a number. Type it again after an apostrophe (`'`).",
      unknownFormat: "its number format cannot be read. Type it again after an apostrophe (`'`).",
      formulaError: "its formula gives an error. If it is meant as text, type it after an apostrophe (`'`).",
      noResult: 'its formula has no saved result. Open the file in a spreadsheet and save it again.',
      garbled: 'some characters are garbled. Correct them, and save as .xlsx or CSV UTF-8.',
    },
    tooLong: (most: number, count?: number) =>
      `over the limit of ${grouped(most)} characters${count ? `, at ${grouped(count)}` : ''}.`,
    tooManyLines: (most: number, count?: number) =>
      `over the limit of ${most} lines${count ? `, at ${grouped(count)}` : ''}.`,
    /** Lines of CSV. */
    template: [
      'Question,A,B,C,D,Answer,Seconds,Explanation',
      'Which structure does BFS use?,Stack,Queue,Heap,Set,B,20,A queue gives the nearest cells first.',
      '"What does this print?\nfor c in ""ab"":\n    print(c * 2, end="""")",aabb,abab,ab,,A,30,',
      'Binary search needs sorted input.,Yes,No,,,Yes,,',
    ],
  },
  {
    rows: (rows) => `${rows.join(', ')}행`,
    cells: (cells) => `${cells.join(', ')} 셀`,
    more: (count) => `그 아래에 ${grouped(count)}개가 더 있어요.`,
    file: {
      tooBig: ({ bytes }) => `파일이 ${megabytes(bytes)}를 넘어요. 그림과 다른 시트를 지우거나 CSV로 저장해 주세요.`,
      tooMuch: () => '파일에 든 내용이 너무 많아요. 문제만 새 파일에 복사해 주세요.',
      notSheet: () =>
        '.xlsx나 CSV 파일이 아니거나 암호가 걸려 있어요. 암호 없이 둘 중 하나로 저장하거나 내보내 주세요.',
      damaged: () => '통합 문서가 손상됐어요. .xlsx나 CSV로 다시 저장해 주세요.',
      noHeader: () =>
        '머리글을 찾지 못했어요. 문제 위에 `문제, 보기1, 보기2, 보기3, 보기4, 정답` 같은 행을 한 칸에 하나씩 넣어 주세요.',
      noQuestions: () => '머리글 아래에 문제가 없어요.',
      busy: () => '봇이 다른 파일을 읽고 있어요. 1분 뒤에 다시 보내 주세요.',
    },
    row: {
      repeatedHeading: ({ value }) => `뜻이 같은 머리글${value}이 둘이에요. 하나는 이름을 바꾸거나 지워 주세요.`,
      manyQuestions: ({ questions }) =>
        `한 파일에 ${questions}문제까지 담을 수 있어요. 이 행부터는 다른 파일로 옮겨 주세요.`,
      openQuote: () => '따옴표의 짝이 맞지 않아요. 따옴표로 묶은 칸 안에서는 `"`를 `""`로 써 주세요.',
      extraCells: () => '머리글보다 칸이 많아요. 쉼표가 든 칸은 `"따옴표"`로 묶어 주세요.',
      noQuestion: () => '문제가 비어 있어요.',
      fewAnswers: () => '보기가 두 개 이상 있어야 해요.',
      manyAnswers: () => '보기는 네 개까지 쓸 수 있어요.',
      noRight: () => '정답이 비어 있어요.',
      unknownRight: ({ value }) => `정답${value}이 어느 보기의 번호, 알파벳, 내용과도 맞지 않아요.`,
      sameAnswers: ({ value }) => `똑같은 보기${value}가 둘이에요. 하나는 바꾸거나 지워 주세요.`,
      ambiguousRight: ({ value }) => `정답${value}이 두 가지로 읽혀요. \`보기2\`처럼 열 이름을 써 주세요.`,
      badSeconds: ({ value, leastSeconds, mostSeconds }) =>
        `시간${value}은 ${leastSeconds}초에서 ${mostSeconds}초 사이의 정수로 쓰거나 비워 주세요.`,
    },
    cell: {
      localDate: "날짜로 저장되어 입력한 내용을 알 수 없어요. `'1/2`처럼 작은따옴표를 앞에 붙여 다시 입력해 주세요.",
      lostDigits: "스프레드시트는 숫자를 15자리까지만 저장해요. 작은따옴표(`'`)를 앞에 붙여 다시 입력해 주세요.",
      unknownFormat: "표시 형식을 읽을 수 없어요. 작은따옴표(`'`)를 앞에 붙여 다시 입력해 주세요.",
      formulaError: "수식에 오류가 있어요. 글자 그대로 쓰려면 작은따옴표(`'`)를 앞에 붙여 주세요.",
      noResult: '수식의 결과가 저장되어 있지 않아요. 스프레드시트에서 열어 다시 저장해 주세요.',
      garbled: '깨진 글자가 있어요. 고친 뒤 .xlsx나 CSV UTF-8로 저장해 주세요.',
    },
    tooLong: (most, count) => `${grouped(most)}자까지 쓸 수 있어요${count ? `(지금 ${grouped(count)}자)` : ''}.`,
    tooManyLines: (most, count) => `${most}줄까지 쓸 수 있어요${count ? `(지금 ${grouped(count)}줄)` : ''}.`,
    template: [
      '문제,보기1,보기2,보기3,보기4,정답,시간(초),해설',
      'BFS가 쓰는 자료 구조는?,스택,큐,힙,집합,2,20,큐는 가까운 칸부터 꺼내요.',
      '"무엇이 출력될까요?\nfor c in ""ab"":\n    print(c * 2, end="""")",aabb,abab,ab,,1,30,',
      '이분 탐색에는 정렬된 입력이 필요하다.,맞다,아니다,,,맞다,,',
    ],
  },
);

type Texts = typeof quizSheetText.en;
export type FileCause = keyof Texts['file'];
export type RowCause = keyof Texts['row'];
export type CellCause = keyof Texts['cell'];
