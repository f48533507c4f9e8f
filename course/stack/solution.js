function moveTop(source, target) {
  // 1. If source is not empty, pop its top and push that onto target.
  if (source.length > 0) {
    target.push(source.pop());
  }
}

function solution(presses) {
  // The digits on each side of the cursor. Both tops are next to it.
  const left = [];
  const right = [];
  for (const key of presses) {
    if (key === '<') {
      // 2. The digit before the cursor is now after it.
      moveTop(left, right);
    } else if (key === '>') {
      // 3. The digit after the cursor is now before it.
      moveTop(right, left);
    } else if (key === '-') {
      // 4. Delete the digit before the cursor, if there is one.
      if (left.length > 0) {
        left.pop();
      }
    } else {
      // 5. The new digit stands just before the cursor.
      left.push(key);
    }
  }

  // 6. Move the cursor to the end, so that left holds the whole display.
  while (right.length > 0) {
    moveTop(right, left);
  }

  return left.join('');
}
