// The keys 2 to 9.
const KEYS = 8;

// How often each different letter comes in the word.
function countsOf(word) {
  const countOf = new Map();
  // 1. Count each letter of the word in the table.
  for (const letter of word) {
    countOf.set(letter, (countOf.get(letter) || 0) + 1);
  }

  return [...countOf.values()];
}

function solution(word) {
  const counts = countsOf(word);
  // 2. Sort counts from largest to smallest.
  counts.sort((a, b) => b - a);

  let total = 0;
  for (let rank = 0; rank < counts.length; rank++) {
    const count = counts[rank];
    // 3. Ranks 0 to 7 take 1 push, 8 to 15 take 2, and so on. Call that pushes.
    const pushes = Math.floor(rank / KEYS) + 1;
    // 4. The letter is typed count times. Add all its pushes to total.
    total += count * pushes;
  }
  return total;
}
