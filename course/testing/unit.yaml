title:
  en: Testing
  ko: 테스트와 반례

kinds: [slip, bug, solve, break, line]

puzzle: usual
