// The clicks that one call to this number takes.
function clicksOf(number) {
  let clicks = 0;
  for (const digit of number) {
    // 1. Add the digit's clicks to clicks. A 0 takes ten.
    clicks += digit === '0' ? 10 : Number(digit);
  }
  return clicks;
}

// The calls that all the phones have finished after this many clicks.
function callsBy(times, clicks) {
  let calls = 0;
  for (const time of times) {
    // 2. Add this phone's finished calls to calls.
    calls += Math.floor(clicks / time);
  }
  return calls;
}

function solution(phones, n) {
  const times = phones.map(clicksOf);
  let low = 1;
  // 3. Set high to the clicks that the fastest phone would need alone.
  let high = Math.min(...times) * n;

  // The answer is always from low to high, both included.
  while (low < high) {
    // 4. Guess the middle. If it makes at least n calls, it is the new high. If not, low moves past it.
    const mid = Math.floor((low + high) / 2);
    if (callsBy(times, mid) >= n) {
      high = mid;
    } else {
      low = mid + 1;
    }
  }
  return low;
}
