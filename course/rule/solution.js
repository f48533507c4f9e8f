// Each digit's place: its row, then its column, counted from 0 at the top left.
const PLACES = {
  1: [0, 0], 2: [0, 1], 3: [0, 2],
  4: [1, 0], 5: [1, 1], 6: [1, 2],
  7: [2, 0], 8: [2, 1], 9: [2, 2],
  0: [3, 1],
};

// The steps between the places a and b. a[0] is a row, and a[1] is a column.
function steps(a, b) {
  // 1. Return the gap in rows plus the gap in columns. A gap is never negative.
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

// Which thumb presses the key, L or R. left and right are the thumbs' places.
function chooseThumb(key, left, right, hand) {
  // 2. Return L if the key is 1, 4 or 7, and R if it is 3, 6 or 9.
  if ([1, 4, 7].includes(key)) return "L";
  if ([3, 6, 9].includes(key)) return "R";

  const leftSteps = steps(left, PLACES[key]);
  const rightSteps = steps(right, PLACES[key]);
  // 3. Return the thumb with fewer steps, if one has fewer.
  if (leftSteps < rightSteps) return "L";
  if (rightSteps < leftSteps) return "R";

  // 4. It is a tie. Return L if hand is "left", and otherwise R.
  if (hand === "left") return "L";
  return "R";
}

function solution(numbers, hand) {
  // The thumbs start on * and #.
  let left = [3, 0];
  let right = [3, 2];
  let answer = "";
  for (const key of numbers) {
    const thumb = chooseThumb(key, left, right, hand);
    // 5. Add thumb to answer. Then set left or right to the key's place.
    answer += thumb;
    if (thumb === "L") {
      left = PLACES[key];
    } else {
      right = PLACES[key];
    }
  }
  return answer;
}
