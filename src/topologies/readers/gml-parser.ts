import { decodeEntities } from './entities';
import { Flaw } from './flaw';
import { brackets, FileParser, skipped, token } from './grammar';

/** A key may come many times in one list. */
export interface Entry {
  /** In lower case. */
  key: string;
  value: string | Entry[];
  offset: number;
}

const Key = token('a key', /[A-Za-z_]\w*/);
const Numeral = token('a number', /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?|[+-]INF/);
const Text = token('a string', /"[^"]*"?/);
const [Open, Close] = brackets(['`[`', '['], ['a key or `]`', ']']);

class GmlParser extends FileParser {
  constructor() {
    super([skipped('Space', /\s+/), skipped('Comment', /#[^\n]*/), Key, Numeral, Text, Open, Close]);
    this.performSelfAnalysis();
  }

  parse(text: string): Entry[] {
    return this.parseText(text, () => this.entries());
  }

  private readonly entries = this.RULE('entries', (): Entry[] => {
    const entries: Entry[] = [];
    this.MANY(() => {
      const key = this.CONSUME(Key);
      const value = this.SUBRULE(this.value);
      entries.push({ key: key.image.toLowerCase(), value, offset: key.startOffset });
    });
    return entries;
  });

  private readonly value = this.RULE('value', (): Entry['value'] =>
    this.OR({
      DEF: [
        { ALT: () => this.CONSUME(Numeral).image },
        { ALT: () => this.SUBRULE(this.text) },
        { ALT: () => this.SUBRULE(this.list) },
        // Writers put NAN, INF and truth values without quotes.
        { GATE: () => /^(?:nan|inf|true|false)$/i.test(this.LA(1).image), ALT: () => this.CONSUME(Key).image },
      ],
      ERR_MSG: 'a number, a string in double quotes or `[`',
    }),
  );

  private readonly text = this.RULE('text', (): string => {
    const { image, startOffset } = this.CONSUME(Text);
    return this.ACTION(() => {
      if (image.length === 1 || !image.endsWith('"')) throw new Flaw('This quote is never closed.', startOffset);
      return decodeEntities(image.slice(1, -1));
    });
  });

  private readonly list = this.RULE('list', (): Entry[] => {
    this.CONSUME(Open);
    const entries = this.SUBRULE(this.entries);
    this.CONSUME(Close);
    return entries;
  });
}

let parser: GmlParser | undefined;

export function parseGml(text: string): Entry[] {
  return (parser ??= new GmlParser()).parse(text);
}
