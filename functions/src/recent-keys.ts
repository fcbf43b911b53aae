const CAPACITY = 10_000;

/** What this instance remembers having done. It only ever saves work, so forgetting is safe. */
export class RecentKeys extends Set<string> {
  override add(key: string): this {
    if (this.size >= CAPACITY) this.clear();
    return super.add(key);
  }
}
