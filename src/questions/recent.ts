/** Returns a function that works a value out only if its key is not among the last `most` that it worked out. */
export function keepRecent<Value>(most: number): (key: string, workOut: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, workOut) => {
    if (!kept.has(key)) kept.set(key, workOut());
    const value = kept.get(key) as Value;
    const [oldest = ''] = kept.keys();
    if (kept.size > most) kept.delete(oldest);
    return value;
  };
}
