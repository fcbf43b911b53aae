/** Finds every entry that is spelt at a place in a text. In a spelling, `_` stands for an optional space. */
export class Trie<Entry> {
  private readonly next = new Map<string, Trie<Entry>>();
  private readonly entries: Entry[] = [];

  add(spelling: string, entry: Entry): void {
    const letter = spelling[0];
    if (letter === undefined) return void this.entries.push(entry);
    const branch = this.next.get(letter) ?? new Trie<Entry>();
    this.next.set(letter, branch);
    branch.add(spelling.slice(1), entry);
  }

  match(text: string, at: number, found: (entry: Entry, end: number) => void): void {
    for (const entry of this.entries) found(entry, at);
    const letter = text[at];
    if (letter === undefined) return;
    this.next.get('_')?.match(text, letter === ' ' ? at + 1 : at, found);
    if (letter !== '_') this.next.get(letter)?.match(text, at + 1, found);
  }
}
