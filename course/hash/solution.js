// Whether a shorter beginning of the number is a saved number.
function isBlocked(number, saved) {
  // 1. Cut each prefix, from one digit to all but the last. If saved has it, return true.
  for (let end = 1; end < number.length; end++) {
    if (saved.has(number.slice(0, end))) return true;
  }

  return false;
}

function solution(book) {
  // 2. Put the whole book in a set, and call it saved.
  const saved = new Set(book);

  let blocked = 0;
  for (const number of book) {
    // 3. If the number is blocked, add 1 to blocked.
    if (isBlocked(number, saved)) blocked++;
  }
  return blocked;
}
