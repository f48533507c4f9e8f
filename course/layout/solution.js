// The table from each key to its place: a row and a column, both counted from 0.
function placesOn(pad) {
  const place = new Map();
  for (let index = 0; index < pad.length; index++) {
    const key = pad[index];
    // 1. Store the key's row and column in place. Each row has three keys.
    place.set(key, [Math.floor(index / 3), index % 3]);
  }
  return place;
}

function distance(one, other) {
  // 2. Return the rows apart plus the columns apart.
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}

// Whether the left thumb presses. It sees only places, so it fits every keypad.
function goesLeft(target, left, right, hand) {
  const col = target[1];
  // 3. Return true for the left column, and false for the right one.
  if (col === 0) return true;
  if (col === 2) return false;

  const fromLeft = distance(left, target);
  const fromRight = distance(right, target);
  // 4. Return whether left is nearer or, on a tie, whether hand is "left".
  if (fromLeft === fromRight) return hand === 'left';
  return fromLeft < fromRight;
}

function solution(pad, numbers, hand) {
  const place = placesOn(pad);
  let left = place.get('*');
  let right = place.get('#');
  const letters = [];
  for (const number of numbers) {
    // The table's keys are characters, so turn the number into one.
    const target = place.get(String(number));
    // 5. Choose the thumb, add L or R to letters, and move that thumb to target.
    if (goesLeft(target, left, right, hand)) {
      letters.push('L');
      left = target;
    } else {
      letters.push('R');
      right = target;
    }
  }
  return letters.join('');
}
