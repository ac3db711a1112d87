import { EOF, isRecognitionException, type IToken } from 'chevrotain';
import type { Comparator } from '../../model/expression';
import type { Diagnostic } from '../../model/source';
import { nearest, unknownWord } from '../suggest';
import { isKeyword, normalise, RESERVED, SCENARIO, STATEMENTS } from '../vocabulary';
import { explain } from './syntax-errors';
import * as T from './tokens';
import type { Body, ChainNode, FileNode, GraphNode, NameNode, StatementNode, TimedNode } from './tree';
import { ValueParser } from './value-parser';

const COMPARATORS: Readonly<Record<string, Comparator>> = { '==': '=', '≤': '<=', '≥': '>=', '≠': '!=' };
const KEYWORDS = [...Object.keys(STATEMENTS), SCENARIO];

/** The grammar of statements. After an error it skips to the end of that statement, and goes on. */
export class Parser extends ValueParser {
  private diagnostics: Diagnostic[] = [];

  constructor() {
    super();
    this.performSelfAnalysis();
  }

  parse(tokens: IToken[]): { file: FileNode; diagnostics: Diagnostic[] } {
    this.input = tokens;
    this.diagnostics = [];
    return { file: this.file(), diagnostics: this.diagnostics };
  }

  private readonly file = this.RULE('file', (): FileNode => {
    const file: FileNode = { defaults: [], blocks: [], hasBlocks: false };
    this.entries(
      () => false,
      () =>
        this.OR<unknown>({
          ERR_MSG: 'a statement',
          DEF: [
            { GATE: () => this.atWord(SCENARIO), ALT: () => this.SUBRULE(this.block, { ARGS: [file] }) },
            { ALT: () => this.SUBRULE(this.statement, { ARGS: [file.defaults] }) },
          ],
        }),
    );
    return file;
  });

  private readonly block = this.RULE('block', (file: FileNode): void => {
    const keyword = T.spanOf(this.CONSUME(T.Name));
    this.ACTION(() => (file.hasBlocks = true));
    const name = this.OR({
      ERR_MSG: "the scenario's name in double quotes",
      DEF: [{ ALT: () => this.SUBRULE(this.string) }],
    });
    const statements: StatementNode[] = [];
    this.braces(() => this.SUBRULE(this.statement, { ARGS: [statements] }));
    this.ACTION(() => {
      const headSpan = { start: keyword.start, end: name.span.end };
      file.blocks.push({ name: name.value, span: this.since(keyword), headSpan, statements });
    });
  });

  /** The statement joins the tree before its body is parsed, and stays `broken` if that fails. */
  private readonly statement = this.RULE('statement', (statements: StatementNode[]): void => {
    const word = this.SUBRULE(this.name);
    const keyword = this.ACTION(() => normalise(word.text));
    const node: StatementNode = { keyword, keywordSpan: word.span, span: word.span, body: { form: 'broken' } };
    this.ACTION(() => statements.push(node));
    if (!this.RECORDING_PHASE && !isKeyword(keyword)) return this.skipUnknown(node, word);

    const namesWord = keyword === 'topology' || keyword === 'algorithm';
    const errorsBefore = this.diagnostics.length;
    const body = this.OR<Body>({
      ERR_MSG: namesWord || keyword === 'let' ? 'a name' : 'a value',
      DEF: [
        {
          GATE: () => namesWord,
          ALT: () => this.SUBRULE(this.use, { ARGS: [keyword] }),
        },
        { GATE: () => keyword === 'let', ALT: () => this.SUBRULE(this.definition, { ARGS: [node] }) },
        { GATE: () => keyword === 'expect' && this.atWord('violation'), ALT: () => this.SUBRULE(this.violation) },
        { GATE: () => keyword === 'expect', ALT: () => this.SUBRULE(this.comparison) },
        {
          GATE: () => keyword === 'heal' && this.atWord('at'),
          ALT: () => ({ form: 'moment', at: this.SUBRULE(this.wordThenSum) }),
        },
        { GATE: () => !namesWord && keyword !== 'let' && keyword !== 'expect', ALT: () => this.SUBRULE(this.values) },
      ],
    });
    const span = this.ACTION(() => this.since(word.span));
    this.CONSUME(T.End);
    if (this.diagnostics.length === errorsBefore) Object.assign(node, { body, span });
  });

  private readonly use = this.RULE('use', (keyword: string): Body => {
    const named = (): NameNode | ReturnType<typeof this.call> => {
      const name = this.SUBRULE(this.phrase);
      return this.OPTION(() => this.SUBRULE(this.call, { ARGS: [name] })) ?? name;
    };
    const value = this.OR<Extract<Body, { form: 'use' }>['value']>([
      { GATE: () => keyword === 'topology' && this.atWord('graph'), ALT: () => this.SUBRULE(this.graph) },
      { ALT: named },
      { ALT: () => this.SUBRULE(this.string) },
    ]);
    return { form: 'use', value };
  });

  /** Words joined by hyphens with no space around them. */
  private readonly phrase = this.RULE('phrase', (): NameNode => {
    const phrase = this.SUBRULE(this.name);
    this.MANY({
      GATE: () => this.sees(T.Name, 2) && this.LA(2).startOffset === phrase.span.end + 1,
      DEF: () => {
        this.CONSUME(T.Minus);
        const word = this.SUBRULE1(this.name);
        this.ACTION(() =>
          Object.assign(phrase, { text: `${phrase.text}-${word.text}`, span: this.since(phrase.span) }),
        );
      },
    });
    return phrase;
  });

  private readonly graph = this.RULE('graph', (): GraphNode => {
    const keyword = T.spanOf(this.CONSUME(T.Name));
    const chains: ChainNode[] = [];
    this.braces(() => chains.push(this.SUBRULE(this.chain)));
    return this.ACTION(() => ({ type: 'graph', chains, span: this.since(keyword) }));
  });

  private readonly chain = this.RULE('chain', (): ChainNode => {
    const chain: ChainNode = { ids: [this.SUBRULE(this.number)], oneWay: [] };
    this.MANY(() => {
      const edge = this.OR([{ ALT: () => this.CONSUME(T.Link) }, { ALT: () => this.CONSUME(T.Arc) }]);
      chain.oneWay.push(edge.tokenType === T.Arc);
      chain.ids.push(this.SUBRULE1(this.number));
    });
    this.OR1({
      ERR_MSG: '`--`, `->` or the end of the line',
      DEF: [{ ALT: () => this.CONSUME(T.End) }, { ALT: () => this.CONSUME(T.Comma) }],
    });
    return chain;
  });

  private readonly definition = this.RULE('definition', (node: StatementNode): Body => {
    const name = this.SUBRULE(this.name);
    this.ACTION(() => (node.body = { form: 'broken', name }));
    this.CONSUME(T.Equals);
    return { form: 'definition', name, value: this.SUBRULE(this.value) };
  });

  private readonly violation = this.RULE('violation', (): Body => {
    const word = T.spanOf(this.CONSUME(T.Name));
    const kind = this.OPTION(() => this.SUBRULE(this.phrase));
    return this.ACTION(() => ({ form: 'violation', kind, span: this.since(word) }));
  });

  private readonly comparison = this.RULE('comparison', (): Body => {
    const left = this.SUBRULE(this.sum);
    const { image } = this.CONSUME(T.Comparison);
    const right = this.SUBRULE1(this.sum);
    const comparator = COMPARATORS[image] ?? image;
    return this.ACTION(() => ({ form: 'comparison', left, comparator, right, span: this.since(left.span) }));
  });

  private readonly values = this.RULE('values', (): Body => {
    const items: TimedNode[] = [];
    this.MANY_SEP({
      SEP: T.Comma,
      DEF: () => {
        const value = this.SUBRULE(this.value);
        const at = this.OPTION({ GATE: () => this.atWord('at'), DEF: () => this.SUBRULE(this.wordThenSum) });
        const after = this.OPTION1({ GATE: () => this.atWord('after'), DEF: () => this.SUBRULE(this.after) });
        items.push({ value, at, after });
      },
    });
    return { form: 'values', items };
  });

  private readonly after = this.RULE('after', (): TimedNode['after'] => {
    const amount = this.SUBRULE(this.wordThenSum);
    const sends = this.OPTION({
      GATE: () => this.atWord('sends') || this.atWord('send'),
      DEF: () => {
        this.CONSUME(T.Name);
        const kind = this.OPTION1({
          GATE: () => this.atWord('of'),
          DEF: () => (this.CONSUME1(T.Name), this.SUBRULE(this.phrase)),
        });
        return { kind };
      },
    });
    return { amount, sends };
  });

  /** A missing `}` ends the block at the next scenario, which then still gets checked. */
  private braces(entry: () => void): void {
    this.OPTION({ GATE: () => this.sees(T.OpenCurly, 2), DEF: () => this.CONSUME(T.Newline) });
    const open = this.CONSUME(T.OpenCurly);
    this.entries(() => this.sees(T.CloseCurly) || this.atWord(SCENARIO), entry);
    if (this.OPTION1(() => this.CONSUME(T.CloseCurly)) === undefined) {
      this.diagnostics.push({ severity: 'error', message: 'This `{` is never closed.', span: T.spanOf(open) });
    }
  }

  /** Chevrotain's own recovery guesses tokens in or out. Here a statement is the unit that stands or falls. */
  private entries(atEnd: () => boolean, entry: () => void): void {
    if (this.RECORDING_PHASE) return entry();
    while (!this.sees(EOF) && !atEnd()) {
      const first = this.LA(1);
      try {
        if (this.sees(T.End)) this.SKIP_TOKEN();
        else entry();
      } catch (error) {
        if (!(error instanceof Error && isRecognitionException(error))) throw error;
        this.diagnostics.push(explain(error.message, first, this.LA(0), this.LA(1)));
        if (this.LA(1) === first && this.sees(T.CloseCurly)) this.SKIP_TOKEN();
        this.skipStatement();
      }
    }
  }

  private skipUnknown(node: StatementNode, word: NameNode): void {
    this.diagnostics.push(unknownWord(word, 'statement', KEYWORDS, RESERVED.statement));
    node.keyword = nearest(word.text, KEYWORDS) ?? node.keyword;
    this.skipStatement();
  }

  private skipStatement(): void {
    for (let depth = 0; !this.sees(EOF) && (depth > 0 || !this.sees(T.End)); this.SKIP_TOKEN()) {
      if (this.sees(T.OpenCurly)) depth++;
      else if (this.sees(T.CloseCurly)) depth--;
    }
  }
}
