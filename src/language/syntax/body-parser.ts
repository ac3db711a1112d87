import type { Comparator } from '../../model/expression';
import { normalise, VARIABLE_STATEMENTS, WORD_STATEMENTS } from '../vocabulary';
import { BlockParser } from './block-parser';
import * as T from './tokens';
import type { Body, ChainNode, GraphNode, ModuleNode, NameNode, StatementNode, TimedNode, VariationNode } from './tree';

const COMPARATORS: Readonly<Record<string, Comparator>> = { '==': '=', '≤': '<=', '≥': '>=', '≠': '!=' };

/** The grammar of what follows a keyword. */
export class BodyParser extends BlockParser {
  protected readonly use = this.RULE('use', (keyword: string): Body => {
    const named = (): NameNode | ReturnType<typeof this.call> => {
      const name = this.SUBRULE(this.phrase);
      return this.OPTION(() => this.SUBRULE(this.call, { ARGS: [name] })) ?? name;
    };
    const value = this.OR([
      { GATE: () => keyword === 'topology' && this.atWord('graph'), ALT: () => this.SUBRULE(this.graph) },
      { ALT: named },
      { ALT: () => this.SUBRULE(this.module) },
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

  protected readonly definition = this.RULE('definition', (node: StatementNode): Body => {
    const name = this.SUBRULE(this.name);
    this.ACTION(() => (node.body = { form: 'broken', name }));
    this.CONSUME(T.Equals);
    return { form: 'definition', name, value: this.SUBRULE(this.value) };
  });

  protected readonly violation = this.RULE('violation', (): Body => {
    const word = T.spanOf(this.CONSUME(T.Name));
    const kind = this.OPTION(() => this.SUBRULE(this.phrase));
    return this.ACTION(() => ({ form: 'violation', kind, span: this.since(word) }));
  });

  protected readonly comparison = this.RULE('comparison', (): Body => {
    const left = this.SUBRULE(this.sum);
    const { image } = this.CONSUME(T.Comparison);
    const right = this.SUBRULE1(this.sum);
    const within = this.OPTION({ GATE: () => this.atWord('within'), DEF: () => this.SUBRULE(this.wordThenSum) });
    const comparator = COMPARATORS[image] ?? image;
    return this.ACTION(() => ({ form: 'comparison', left, comparator, right, within, span: this.since(left.span) }));
  });

  protected readonly values = this.RULE('values', (): Body => {
    const items: TimedNode[] = [];
    this.MANY_SEP({ SEP: T.Comma, DEF: () => items.push(this.SUBRULE(this.item)) });
    return { form: 'values', items };
  });

  private readonly item = this.RULE('item', (): TimedNode => {
    const value = this.SUBRULE(this.value);
    const at = this.OPTION({ GATE: () => this.atWord('at'), DEF: () => this.SUBRULE(this.wordThenSum) });
    const after = this.OPTION1({ GATE: () => this.atWord('after'), DEF: () => this.SUBRULE(this.after) });
    return { value, at, after };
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

  private readonly module = this.RULE('module', (): ModuleNode => {
    const path = this.SUBRULE(this.string);
    const name: NameNode = { type: 'name', text: path.value, span: path.span };
    const call = this.OPTION(() => this.SUBRULE(this.call, { ARGS: [name] }));
    return { type: 'module', path, arguments: call?.arguments ?? [], span: call?.span ?? path.span };
  });

  protected readonly variation = this.RULE('variation', (node: StatementNode): Body => {
    const name = this.SUBRULE(this.name);
    const keyword = this.ACTION(() => normalise(name.text));
    this.ACTION(() =>
      Object.assign(node, VARIABLE_STATEMENTS.includes(keyword) ? { keyword } : { body: { form: 'broken', name } }),
    );
    this.OR({ ERR_MSG: '`in`', DEF: [{ GATE: () => this.atWord('in'), ALT: () => this.CONSUME(T.Name) }] });
    const namesWord = keyword === 'topology' || keyword === 'algorithm';
    const options: VariationNode['options'] = [];
    // Brackets let a long row of words span lines. Elsewhere they belong to a value, which may be a list itself.
    const takesWords = WORD_STATEMENTS.includes(keyword);
    const open = this.OPTION({ GATE: () => takesWords, DEF: () => this.CONSUME(T.OpenSquare) });
    const option = (index: number): void => {
      const first = this.ACTION(() => T.spanOf(this.LA(1)));
      const body = this.or(index, {
        ERR_MSG: namesWord ? 'a name' : 'a value',
        DEF: [
          { GATE: () => namesWord, ALT: (): Body => this.subrule(index, this.use, { ARGS: [keyword] }) },
          { GATE: () => !namesWord, ALT: (): Body => ({ form: 'values', items: [this.subrule(index, this.item)] }) },
        ],
      }) as Body;
      this.ACTION(() => options.push({ body, span: this.since(first) }));
    };
    option(1);
    this.MANY(() => {
      this.CONSUME(T.Comma);
      if (this.RECORDING_PHASE || open === undefined || !this.sees(T.CloseSquare)) option(2);
    });
    if (open !== undefined) this.CONSUME(T.CloseSquare, { ERR_MSG: '`,` or `]`' });
    return { form: 'variation', name, options };
  });

  protected readonly plot = this.RULE('plot', (): Body => {
    const y = this.SUBRULE(this.sum);
    const x = this.OPTION({
      GATE: () => this.atWord('by'),
      DEF: () => (this.CONSUME(T.Name), this.SUBRULE(this.name)),
    });
    return { form: 'plot', y, x };
  });
}
