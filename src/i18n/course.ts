import { translated } from './language.js';

export const courseText = translated(
  {
    name: 'Course',
    unit: (number: number, name: string) => `Unit ${number}: ${name}`,
    lesson: (number: number, of: number) => `Lesson ${number}/${of}`,
    afterwards: 'Review, on new inputs',
    done: (lessons: number) =>
      `🎓 **The course is done: all ${lessons} lessons!** From today, each post reviews one of its puzzles on a new input.`,
    resumes: '🆕 **The course has new lessons!**',
    nextLesson: 'Next in the course',
    onlyInCourse: (kind: string) =>
      `\`unit\` is a place in the course, so it cannot go with \`kind:${kind}\`. Leave out one of the two.`,
    lacksKind: (unit: string, kind: string, kinds: string) =>
      `The unit \`${unit}\` has no \`${kind}\` questions. Its kinds are: ${kinds}.`,
  },
  {
    name: '코스',
    unit: (number, name) => `${number}단원 ${name}`,
    lesson: (number, of) => `${number}/${of}강`,
    afterwards: '새 입력으로 복습',
    done: (lessons) => `🎓 **${lessons}강 코스를 모두 마쳤어요!** 오늘부터는 배운 문제를 새 입력으로 복습해요.`,
    resumes: '🆕 **코스에 새 레슨이 생겼어요!**',
    nextLesson: '다음 진도',
    onlyInCourse: (kind) =>
      `\`unit\`은 코스의 진도를 정하는 옵션이라서 \`kind:${kind}\` 옵션과 함께 쓸 수 없어요. 둘 중 하나를 빼 주세요.`,
    lacksKind: (unit, kind, kinds) => `\`${unit}\` 단원에는 \`${kind}\` 유형이 없어요. 이 단원의 유형: ${kinds}`,
  },
);
