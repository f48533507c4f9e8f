/** A waiting line in which groups take turns. Within a group, the first to come is the first to go. */
export class Turns<Item> {
  /** The first group is next. None is empty. */
  private readonly groups = new Map<string, Item[]>();

  add(group: string, item: Item): void {
    this.groups.set(group, [...(this.groups.get(group) ?? []), item]);
  }

  next(): Item | undefined {
    const [first] = this.groups;
    if (!first) return undefined;
    const [group, [item, ...rest]] = first;
    this.groups.delete(group);
    if (rest.length > 0) this.groups.set(group, rest);
    return item;
  }

  /** Takes out the items that match, and returns them. */
  remove(matches: (item: Item) => boolean): Item[] {
    const removed = [...this.groups.values()].flat().filter(matches);
    for (const [group, items] of this.groups) {
      const rest = items.filter((item) => !removed.includes(item));
      if (rest.length > 0) this.groups.set(group, rest);
      else this.groups.delete(group);
    }
    return removed;
  }
}
