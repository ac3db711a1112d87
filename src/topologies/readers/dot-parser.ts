import type { IToken } from 'chevrotain';
import * as T from './dot-tokens';
import { decodeEntities } from './entities';
import { Flaw, quoted } from './flaw';
import { FileParser } from './grammar';

export interface DotGraph {
  strict: boolean;
  directed: boolean;
}

/** Takes each statement as it is parsed, so that a long file's are never all held at once. */
type Follower = (statement: Statement) => void;

export type Attributes = [name: string, value: string][];
export type End = { nodes: string[] } | { subgraph: string | undefined; statements: Statement[] };
/** A chain of one end is a statement about nodes, or a subgraph. */
export type Statement =
  { defaults: Attributes } | { ends: End[]; joints: IToken[]; attributes: Attributes; offset: number };

/** The grammar at graphviz.org/doc/info/lang.html, and the lists `a, b -- c` that Graphviz takes besides. */
class DotParser extends FileParser {
  constructor() {
    super(T.TOKENS);
    this.performSelfAnalysis();
  }

  /** Follows the first graph, and returns how many there are. */
  parse(text: string, begin: (graph: DotGraph) => Follower): number {
    return this.parseText(text, () => this.graphs(begin));
  }

  private readonly graphs = this.RULE('graphs', (begin: (graph: DotGraph) => Follower): number => {
    let count = 0;
    this.AT_LEAST_ONE({
      DEF: () => this.SUBRULE(this.graph, { ARGS: [count++ === 0 ? begin : () => () => undefined] }),
      ERR_MSG: '`graph` or `digraph`',
    });
    return count;
  });

  private readonly graph = this.RULE('graph', (begin: (graph: DotGraph) => Follower): void => {
    const strict = this.OPTION(() => this.CONSUME(T.Strict)) !== undefined;
    const kind = this.OR({
      DEF: [{ ALT: () => this.CONSUME(T.Graph) }, { ALT: () => this.CONSUME(T.Digraph) }],
      ERR_MSG: '`graph` or `digraph`',
    });
    this.OPTION1(() => this.SUBRULE(this.id));
    const follow = this.ACTION(() => begin({ strict, directed: kind.tokenType === T.Digraph }));
    this.SUBRULE(this.body, { ARGS: [follow] });
    this.OPTION2(() => this.CONSUME(T.Semicolon));
  });

  private readonly body = this.RULE('body', (follow: Follower): void => {
    const take = (statement: Statement) => this.ACTION(() => follow(statement));
    this.CONSUME(T.OpenCurly);
    this.MANY(() =>
      this.OR([
        { ALT: () => this.CONSUME(T.Semicolon) },
        { ALT: () => (this.CONSUME(T.Node), take({ defaults: this.SUBRULE(this.attributes) })) },
        { ALT: () => (this.CONSUME(T.Graph), this.SUBRULE1(this.attributes)) },
        { ALT: () => (this.CONSUME(T.Edge), this.SUBRULE2(this.attributes)) },
        { ALT: () => this.SUBRULE(this.attribute), GATE: () => this.LA(2).tokenType === T.Equals },
        { ALT: () => take(this.SUBRULE(this.chain)) },
      ]),
    );
    this.CONSUME(T.CloseCurly);
  });

  private readonly chain = this.RULE('chain', (): Statement => {
    const offset = this.LA(1).startOffset;
    const ends = [this.SUBRULE(this.end)];
    const joints: IToken[] = [];
    this.MANY(() => {
      joints.push(this.CONSUME(T.Joint));
      ends.push(this.SUBRULE1(this.end));
    });
    return { ends, joints, attributes: this.SUBRULE(this.attributes), offset };
  });

  private readonly end = this.RULE('end', (): End =>
    this.OR({
      DEF: [{ ALT: () => this.SUBRULE(this.nodes) }, { ALT: () => this.SUBRULE(this.subgraph) }],
      ERR_MSG: 'a node or a subgraph',
    }),
  );

  private readonly nodes = this.RULE('nodes', (): End => {
    const nodes: string[] = [];
    this.AT_LEAST_ONE_SEP({
      SEP: T.Comma,
      DEF: () => {
        nodes.push(this.SUBRULE(this.id));
        // A port says only where an edge touches the node's shape.
        this.MANY(() => (this.CONSUME(T.Colon), this.SUBRULE1(this.id)));
      },
    });
    return { nodes };
  });

  private readonly subgraph = this.RULE('subgraph', (): End => {
    const subgraph = this.OPTION(() => (this.CONSUME(T.Subgraph), this.OPTION1(() => this.SUBRULE(this.id))));
    const statements: Statement[] = [];
    this.SUBRULE(this.body, { ARGS: [(statement) => statements.push(statement)] });
    return { subgraph, statements };
  });

  private readonly attributes = this.RULE('attributes', (): Attributes => {
    const attributes: Attributes = [];
    this.MANY(() => {
      this.CONSUME(T.OpenSquare);
      this.MANY1(() => {
        attributes.push(this.SUBRULE(this.attribute));
        this.OPTION(() => this.CONSUME(T.Separator));
      });
      this.CONSUME(T.CloseSquare);
    });
    return attributes;
  });

  private readonly attribute = this.RULE('attribute', (): Attributes[number] => {
    const name = this.SUBRULE(this.id);
    this.CONSUME(T.Equals);
    return [name, this.SUBRULE1(this.id)];
  });

  private readonly id = this.RULE('id', (): string => {
    const parts = [this.CONSUME(T.Id)];
    this.MANY(() => (this.CONSUME(T.Plus), parts.push(this.CONSUME(T.Text))));
    return this.ACTION(() => parts.map(textOf).join(''));
  });
}

function textOf({ image, tokenType, startOffset }: IToken): string {
  if (tokenType === T.Text)
    return image.slice(1, -1).replace(/\\[^]/g, (pair) => ({ '"': '"', '\n': '' })[pair[1]] ?? pair);
  if (tokenType === T.Html)
    return decodeEntities(
      image
        .slice(1, -1)
        .replace(/<\/?(?:[biuos]|font|su[bp])\b[^<>]*>/gi, '')
        .replace(/<[^<>]*>/g, ' '),
    );
  if (tokenType !== T.Numeral || !/[A-Za-z_]$/.test(image)) return image;
  throw new Flaw(`A name that begins with a digit, as ${quoted(`${image}…`)} does, needs double quotes.`, startOffset);
}

let parser: DotParser | undefined;

export function parseDot(text: string, begin: (graph: DotGraph) => Follower): number {
  return (parser ??= new DotParser()).parse(text, begin);
}
