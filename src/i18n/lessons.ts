import type { LessonName } from '../course/lessons.js';
import { translated } from './language.js';

/**
 * A lesson adds one thought, in at most three short sentences, and never gives away its own question. Those of `review`
 * name no technique. Those above code are the shortest, since the post must fit a phone.
 */
export const lessonText = translated<Record<LessonName, [title: string, thought: string]>>(
  {
    simulation: [
      'Follow the rule',
      'Simulation means doing just what a rule says, one step at a time. Press **Rule** below to read ours. Then go key by key, and note where each thumb is.',
    ],
    manhattan: [
      'Manhattan distance',
      'Give each key a row and a column. The steps between two keys are the gap in rows plus the gap in columns: the Manhattan distance. From 1 to 8, that is 2 + 1 = 3.',
    ],
    ties: [
      'Three outcomes',
      'Comparing two distances has three outcomes: nearer, farther and equal. Equal is the one that people forget. Find what the rule says about a tie before you start.',
    ],
    loop: [
      'From rule to loop',
      'In code, what you noted becomes variables, called the state. A loop takes each key, decides, and updates the state.',
    ],
    firstProgram: [
      'Your first program',
      'An input too long for your hands is the same work for a loop. Keep both thumbs’ rows and columns, and add an L or R for each digit. Get the small example right before you run the big file.',
    ],

    firstDifference: [
      'The first difference',
      'One wrong step spoils the state, so later errors may be only its echoes. Debugging starts where the output first differs from the right one. Work out your own answer, and compare from the left.',
    ],
    suspects: [
      'Test each suspect',
      'A guess about a bug predicts an output. Follow the rule with that bug in it. If you get another output than the program did, cross it off.',
    ],
    counterexample: [
      'Counterexamples',
      'Passing the examples does not prove code right, but one failing input proves it wrong. That is a counterexample. Build one by steering toward a moment where the code and the rule disagree.',
    ],
    tracing: [
      'Be the computer',
      'Read what code does, not what it means to do. Run the failing input by hand, and write down each variable as it changes.',
    ],
    edgeCases: [
      'Edge cases',
      'Bugs hide in edge cases: the first step, a tie, the one item unlike the rest. Reaching one is not enough, though. A good test makes the bug change the output.',
    ],

    coordinates: [
      'When the keys move',
      'On the usual keypad, arithmetic can tell you where a digit is. Shuffle the keys, and a digit is only a label. Find its row and column first, and the rule works as before.',
    ],
    lookupTable: [
      'A lookup table',
      'Searching at every press repeats work. Note each key’s row and column once, and look them up. In code, that is a dictionary, or hash map.',
    ],
    hardCoding: [
      'Hard-coding',
      'Code that hard-codes a fact works only while the fact holds. To test it, ask what it takes for granted. Then look for where this input is different.',
    ],
    dataAndLogic: ['Data, then logic', 'Take each key’s place from the input, and one program fits every keypad.'],
    complexity: [
      'Time complexity',
      'Time complexity says how the work grows with the input’s size, n. A dictionary lookup takes the same time however big it is: O(1). So build your table once, and n presses take O(n).',
    ],

    greedyChoice: [
      'The greedy choice',
      'A greedy algorithm takes what looks best now, and never goes back. Here, count each letter. Give the commonest the cheapest place that is left, and repeat.',
    ],
    exchange: [
      'Why it is safe',
      'Greedy needs a reason. If a rarer letter has a cheaper place than a commoner one, swapping them saves pushes. So no other order beats commonest first: this is an exchange argument.',
    ],
    luckyOrder: [
      'Right by luck',
      'A wrong greedy order passes many tests, because order does not matter while every choice costs the same. Ask when the costs begin to differ. Then make the wrong order pay.',
    ],
    offByOne: [
      'Off by one',
      'Code counts from 0 and people from 1, so formulas slip at boundaries. If the counts and their order are right, check the last item of one group and the first of the next.',
    ],
    countAndSort: [
      'Count, sort, add up',
      'Many greedy programs are three steps: count, sort, add up. In Python, `Counter` counts and `sorted` sorts. Sorting k items takes O(k log k), and here k is at most 26.',
    ],

    rings: [
      'Spread in rings',
      'With keys broken, you have to search for the way. Mark the start 0, its working neighbours 1, their unmarked neighbours 2, and so on. That is breadth-first search, or BFS.',
    ],
    visited: [
      'First is shortest',
      'BFS finishes one ring before the next, so it first reaches a key by a shortest path. A visited key never needs a second mark. This holds only while every step costs the same.',
    ],
    assumptions: [
      'When a formula fails',
      'A formula is a shortcut that assumes something. Manhattan distance assumes that a direct way is open, so it can be too small but never too large. BFS assumes no such thing.',
    ],
    queue: [
      'The queue',
      'In code, a queue keeps the rings in order: first in, first out. Take a key from the front, and add its new neighbours at the back.',
    ],
    precompute: [
      'Search once, reuse',
      'There are thousands of digits to type, but only twelve keys to start from. Run BFS once from each working key, and keep the distances in a table. Then each digit is one lookup.',
    ],

    cases: [
      'Count by cases',
      'To count without missing any, split into cases. Here, take each digit that a number could end on, and count the keys that can hop to it. Then add the cases up.',
    ],
    recurrence: [
      'A recurrence',
      'A number that ends on 1 is a shorter one that ended on 6 or 8, plus a hop. So ways(n, 1) = ways(n − 1, 6) + ways(n − 1, 8), which is called a recurrence. Start with 1 for each working digit and 0 for a broken one.',
    ],
    overlap: [
      'Counted twice',
      'Counts add up only if the cases do not overlap, as with last digits. Whatever is in two cases is counted, or subtracted, twice.',
    ],
    table: [
      'From recursion to a table',
      'A function that just calls itself, by recursion, repeats the same counts. A table works out each once, row by row: dynamic programming, or DP.',
    ],
    remainders: [
      'Remainders',
      'Counts soon outgrow a 64-bit integer, so judges ask for a remainder. Taking it after every addition gives the same answer, and keeps numbers small. Fill in your table that way, one row for each length.',
    ],

    bruteForce: [
      'Try every way',
      'Now you choose the thumb, and each choice changes what later presses cost. The sure way is brute force: try both thumbs at every digit. Three digits have at most 2 × 2 × 2 ways.',
    ],
    greedyFails: [
      'Why greedy fails',
      'Brute force doubles with every digit, so greedy is tempting. But a press also moves a thumb, and the cheap move now can cost more later. No exchange argument saves it this time.',
    ],
    state: [
      'A state of two thumbs',
      'What the remaining digits cost depends only on where the two thumbs are: the state. When two ways reach the same state, drop the dearer. After each digit, list the states with their least totals.',
    ],
    transition: [
      'Transitions',
      'From each state, left or right presses. `@cache` solves each state once: DP by memoisation.',
    ],
    wholeDp: [
      'The whole DP',
      'Write the cost of one move first, using diagonals as far as they help. This input is too deep for recursion, so for each digit build a new dictionary from (left, right) to the least total. With under 100 states, O(2ⁿ) becomes O(n).',
    ],

    readTheAsk: [
      'What is asked?',
      'A real test does not tell you the technique. First ask what it wants: a rule’s result, a shortest way, a count or a best total. Then ask what you must remember at each step.',
    ],
    doubt: [
      'Doubt the first idea',
      'Before you code an idea, spend a minute trying to break it. Compare it with a slow, sure answer on tiny inputs. A counterexample found now saves a wrong submission.',
    ],
    threeChecks: ['Three places to look', 'Check a loop’s start, its step and its result against the rule.'],
    limits: [
      'Read the limits',
      'The limits tell you which technique can work: allow about ten million steps a second in Python. O(2ⁿ) suits n up to 20, O(n²) a few thousand, and 100,000 needs O(n log n) or better. Solve this small one in a way that would still work for a large n.',
    ],
    blankFile: [
      'From a blank file',
      'Treat this one as a test, and start without your old code. Read the limits, choose a technique, and check the example and an edge case. Then submit it to Programmers, as a function `solution(numbers)` that returns the total.',
    ],
  },
  {
    simulation: [
      '규칙 그대로 따라가기',
      '규칙에 적힌 대로 한 단계씩 따라 하는 것을 시뮬레이션(구현)이라고 해요. 먼저 아래 **규칙** 버튼을 눌러 읽어 보세요. 그다음 키를 하나씩 누르면서 두 엄지의 위치를 적어 보세요.',
    ],
    manhattan: [
      '맨해튼 거리',
      '키의 위치를 (행, 열) 좌표로 나타내 보세요. 두 키 사이의 칸 수는 행의 차이와 열의 차이를 더한 값이고, 이것을 맨해튼 거리라고 해요. 1에서 8까지는 2 + 1 = 3이에요.',
    ],
    ties: [
      '경우는 세 가지',
      '두 거리를 비교하면 가깝다, 멀다, 같다의 세 경우가 나와요. 이 중 같은 경우를 가장 자주 빠뜨려요. 풀기 전에 거리가 같을 때의 규칙부터 확인하세요.',
    ],
    loop: [
      '규칙을 반복문으로',
      '손으로 적던 위치는 코드에서 변수가 되고, 이것을 상태라고 해요. 반복문은 키마다 엄지를 고르고 상태를 갱신해요.',
    ],
    firstProgram: [
      '첫 프로그램',
      '손으로 못 풀 만큼 긴 입력도 반복문에게는 같은 일이에요. 두 엄지의 좌표를 변수에 두고, 숫자마다 L이나 R을 이어 붙이세요. 큰 파일을 돌리기 전에 작은 예제부터 맞혀 보세요.',
    ],

    firstDifference: [
      '처음 달라지는 곳',
      '한 번 틀리면 상태가 어긋나서 그 뒤도 줄줄이 틀릴 수 있어요. 그래서 디버깅은 정답과 처음 달라지는 곳에서 시작해요. 직접 답을 구한 다음 왼쪽부터 비교해 보세요.',
    ],
    suspects: [
      '가설을 하나씩 확인하기',
      '어떤 버그인지 가설을 세우면 출력을 예상할 수 있어요. 그 버그가 있다고 치고 규칙을 따라가 보세요. 실제 출력과 다르면 그 가설은 지워요.',
    ],
    counterexample: [
      '반례',
      '예제를 통과해도 맞는 코드라는 보장은 없지만, 틀리는 입력이 하나라도 있으면 틀린 코드예요. 그런 입력을 반례라고 해요. 코드와 규칙의 판단이 갈리는 상황을 일부러 만들어 보세요.',
    ],
    tracing: [
      '손으로 실행하기',
      '코드는 의도가 아니라 적힌 대로 읽어야 해요. 틀리는 입력을 손으로 실행하면서 변수가 바뀔 때마다 적어 보세요.',
    ],
    edgeCases: [
      '엣지 케이스',
      '버그는 맨 처음, 값이 같을 때, 혼자만 다른 값 같은 엣지 케이스에 잘 숨어요. 하지만 그곳을 지나가기만 해서는 드러나지 않아요. 버그 때문에 출력까지 달라져야 좋은 테스트예요.',
    ],

    coordinates: [
      '키의 자리가 바뀌면',
      '보통 키패드에서는 숫자의 위치를 계산식으로 구할 수 있어요. 하지만 키를 섞으면 숫자는 이름표일 뿐이에요. 행과 열부터 찾고 나면 규칙은 전과 똑같아요.',
    ],
    lookupTable: [
      '좌표 테이블',
      '누를 때마다 키패드를 훑으면 같은 일을 되풀이하게 돼요. 키마다 좌표를 한 번만 적어 두고 꺼내 쓰세요. 코드에서는 이 표를 딕셔너리(해시 맵)로 만들어요.',
    ],
    hardCoding: [
      '하드코딩',
      '값을 하드코딩한 코드는 그 값이 맞는 동안에만 동작해요. 코드가 무엇을 당연하게 여기는지 따져 보세요. 그리고 이번 입력은 어디가 다른지 찾아보세요.',
    ],
    dataAndLogic: [
      '데이터와 로직 나누기',
      '키의 위치는 입력에서 구하고, 로직은 위치만 보게 하세요. 그러면 코드 하나로 어떤 키패드든 풀 수 있어요.',
    ],
    complexity: [
      '시간 복잡도',
      '시간 복잡도는 입력 크기 n에 따라 연산이 얼마나 늘어나는지를 나타내요. 딕셔너리 조회는 크기와 상관없이 O(1)이에요. 그래서 표를 한 번 만들어 두면 n번 누르는 데 O(n)이면 돼요.',
    ],

    greedyChoice: [
      '그리디',
      '그리디(탐욕법)는 지금 가장 좋아 보이는 것을 고르고 되돌아보지 않는 방법이에요. 먼저 글자마다 몇 번 나오는지 세어 보세요. 많이 나오는 글자부터, 남은 자리 중 가장 적게 누르는 자리에 놓으면 돼요.',
    ],
    exchange: [
      '그리디가 맞는 이유',
      '그리디에는 근거가 필요해요. 드문 글자가 잦은 글자보다 좋은 자리에 있다면, 둘을 맞바꿀 때 누르는 횟수가 줄어요. 그래서 빈도순보다 나은 배치는 없고, 이런 증명을 교환 논증이라고 해요.',
    ],
    luckyOrder: [
      '운 좋게 맞는 코드',
      '무엇을 골라도 비용이 같을 때는 순서가 상관없어서, 기준이 틀린 그리디도 테스트를 곧잘 통과해요. 비용이 언제부터 달라지는지 생각해 보세요. 바로 거기서 손해를 보게 만들면 반례가 돼요.',
    ],
    offByOne: [
      'Off-by-one 오류',
      '코드는 0부터, 사람은 1부터 세기 때문에 식은 경계에서 잘 틀려요. 개수와 정렬 순서가 맞다면, 한 묶음의 끝과 다음 묶음의 처음을 넣어 보세요.',
    ],
    countAndSort: [
      '세고, 정렬하고, 더하기',
      '그리디 풀이는 세고, 정렬하고, 더하는 세 단계일 때가 많아요. 파이썬에서는 `Counter`로 세고 `sorted`로 정렬해요. k개를 정렬하는 데 O(k log k)가 드는데, 여기서 k는 많아야 26이에요.',
    ],

    rings: [
      '한 겹씩 퍼져 나가기',
      '고장 난 키가 있으면 길을 직접 찾아야 해요. 출발점에 0, 갈 수 있는 이웃 키에 1, 아직 비어 있는 그 이웃에 2를 적어 나가 보세요. 이것이 너비 우선 탐색(BFS)이에요.',
    ],
    visited: [
      '처음 도착이 최단 거리',
      'BFS는 가까운 키를 모두 본 뒤에 먼 키로 넘어가서, 처음 도착했을 때가 곧 최단 거리예요. 그래서 방문한 키는 다시 볼 필요가 없어요. 단, 한 칸의 비용이 모두 같을 때만 그래요.',
    ],
    assumptions: [
      '공식이 안 통할 때',
      '공식은 전제가 있는 지름길이에요. 맨해튼 거리는 돌아가지 않아도 된다고 전제하기 때문에, 실제보다 작을 수는 있어도 클 수는 없어요. BFS에는 그런 전제가 필요 없어요.',
    ],
    queue: [
      '큐',
      '코드에서는 먼저 넣은 것이 먼저 나오는 큐로 탐색 순서를 지켜요. 앞에서 키를 꺼내고, 처음 보는 이웃을 뒤에 넣어요.',
    ],
    precompute: [
      '미리 구해 두기',
      '누를 숫자는 수천 개지만 출발할 수 있는 키는 열두 개뿐이에요. 멀쩡한 키마다 BFS를 한 번씩 돌려서 거리를 표에 저장해 두세요. 이렇게 전처리하면 숫자마다 표를 한 번만 보면 돼요.',
    ],

    cases: [
      '경우를 나눠서 세기',
      '경우의 수를 빠짐없이 세려면 기준을 정해서 나눠야 해요. 마지막 숫자를 하나 정하고, 그 키로 뛰어올 수 있는 키를 세어 보세요. 숫자마다 센 값을 모두 더하면 돼요.',
    ],
    recurrence: [
      '점화식',
      '1로 끝나는 번호는 6이나 8로 끝나는 번호에서 한 번 더 뛴 것이에요. 그래서 f(n, 1) = f(n − 1, 6) + f(n − 1, 8)이고, 이런 식을 점화식이라고 해요. 길이가 1일 때 멀쩡한 숫자는 1, 고장 난 숫자는 0으로 두고 시작하세요.',
    ],
    overlap: [
      '중복해서 세는 실수',
      '경우의 수는 서로 겹치지 않을 때만 그대로 더하거나 뺄 수 있어요. 번호의 마지막 숫자는 하나뿐이라서 지금까지는 겹치지 않았어요. 두 경우에 모두 속하는 것이 있으면 두 번 세게 돼요.',
    ],
    table: [
      '재귀에서 표로',
      '점화식을 재귀 함수로만 옮기면 같은 값을 몇 번이고 다시 구해요. 표를 한 줄씩 채우며 한 번씩만 구하는 것이 동적 계획법(DP)이에요.',
    ],
    remainders: [
      '나머지 연산',
      '경우의 수는 금세 64비트 정수를 넘어서, 문제에서는 보통 나머지를 물어요. 더할 때마다 나머지를 구해도 답은 같고, 수는 커지지 않아요. 이 방법으로 길이마다 한 줄씩 표를 채워 보세요.',
    ],

    bruteForce: [
      '완전 탐색',
      '이제는 누를 엄지를 직접 고르고, 그 선택에 따라 다음 비용이 달라져요. 확실한 방법은 숫자마다 두 엄지를 다 해 보는 완전 탐색이에요. 숫자가 세 개면 많아야 2 × 2 × 2가지예요.',
    ],
    greedyFails: [
      '그리디가 틀리는 이유',
      '완전 탐색은 숫자가 하나 늘 때마다 두 배가 돼서 그리디를 쓰고 싶어져요. 하지만 키를 누르면 엄지도 옮겨 가기 때문에, 지금 아낀 비용이 나중에 더 큰 손해가 될 수 있어요. 이번에는 교환 논증이 통하지 않아요.',
    ],
    state: [
      '두 엄지의 위치가 상태',
      '남은 숫자의 비용은 지금 두 엄지의 위치, 즉 상태에만 달려 있어요. 그러니 같은 상태에 이르는 방법이 여럿이면 비용이 가장 적은 것만 남겨요. 숫자를 하나 누를 때마다 상태별 최소 비용을 적어 보세요.',
    ],
    transition: [
      '상태 전이',
      '다음 상태로 가는 길은 왼손과 오른손, 두 가지예요. `@cache`로 상태마다 한 번만 계산하는 DP를 메모이제이션이라고 해요.',
    ],
    wholeDp: [
      'DP 완성하기',
      '대각선을 최대한 쓰도록 한 번의 이동 비용부터 구하세요. 재귀로 풀기에는 입력이 너무 기니, (왼손, 오른손)별 최소 비용을 담은 딕셔너리를 숫자마다 새로 만들어요. 상태가 100개도 안 돼서 O(2ⁿ)이 O(n)으로 줄어요.',
    ],

    readTheAsk: [
      '무엇을 묻는 문제일까',
      '실제 코딩 테스트는 유형을 알려 주지 않아요. 규칙대로 한 결과, 최단 거리, 경우의 수, 최적의 합 중 무엇을 묻는지부터 보세요. 그다음 단계마다 무엇을 기억해야 하는지 생각해 보세요.',
    ],
    doubt: [
      '첫 아이디어 의심하기',
      '아이디어를 코드로 옮기기 전에 1분만 반례를 찾아보세요. 아주 작은 입력에서, 느려도 확실한 방법의 답과 비교하면 돼요. 지금 반례를 찾으면 오답 제출이 한 번 줄어요.',
    ],
    threeChecks: [
      '살펴볼 곳은 세 군데',
      '반복문은 대개 초깃값, 갱신, 결과 중 한 곳에서 틀려요. 세 곳을 문제의 조건과 하나씩 맞춰 보세요.',
    ],
    limits: [
      '제한 조건 읽기',
      '파이썬은 1초에 천만 번쯤 연산한다고 보면, 제한 조건에서 쓸 수 있는 방법이 보여요. n이 20 이하면 O(2ⁿ), 수천이면 O(n²)도 되지만, 10만이면 O(n log n) 이하여야 해요. 이 문제도 n이 커져도 통할 방법으로 풀어 보세요.',
    ],
    blankFile: [
      '빈 파일에서 시작하기',
      '실전이라고 생각하고 예전 코드 없이 풀어 보세요. 제한 조건을 읽고, 방법을 고르고, 예제와 엣지 케이스를 확인해요. 다 풀면 답을 반환하는 `solution(numbers)` 함수로 바꿔서 프로그래머스에도 제출해 보세요.',
    ],
  },
);
