const next = {
  1: '24', 2: '135', 3: '26', 4: '157', 5: '2468', 6: '359',
  7: '48*', 8: '5790', 9: '68#', '*': '70', 0: '8*#', '#': '90',
};

function steps(from, to, broken) {
  const dist = { [from]: 0 };
  const queue = [from];
  while (queue.length > 0) {
    const key = queue.shift();
    for (const n of next[key]) {
      if (broken.includes(n) || dist[n]) continue;
      dist[n] = dist[key] + 1;
      queue.push(n);
    }
  }
  return dist[to];
}

function solution(broken, digits) {
  let at = '*';
  let total = 0;
  for (const d of digits) {
    total += steps(at, d, broken);
    at = d;
  }
  return total;
}
