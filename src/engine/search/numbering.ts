/** Gives each distinct thing a number, from 0 up. Things are told apart by their whole text, never by a hash. */
export class Numbering<Entry> {
  readonly entries: Entry[] = [];
  /** The length of all the texts: a measure of the memory in use. */
  weight = 0;
  private readonly numbers = new Map<string, number>();

  numberOf(text: string, make: () => Entry): number {
    let number = this.numbers.get(text);
    if (number === undefined) {
      number = this.entries.push(make()) - 1;
      this.numbers.set(text, number);
      this.weight += text.length;
    }
    return number;
  }
}
