import { EmbeddedActionsParser, tokenLabel, tokenMatcher, type IToken, type TokenType } from 'chevrotain';
import type { Operator } from '../../model/expression';
import type { Span } from '../../model/source';
import { normalise } from '../vocabulary';
import * as T from './tokens';
import { between, type CallNode, type NameNode, type NumberNode, type StringNode, type ValueNode } from './tree';

/** The grammar of values. An error's message is just what was expected: syntax-errors.ts makes the sentence. */
export class ValueParser extends EmbeddedActionsParser {
  constructor() {
    super(T.TOKENS, {
      maxLookahead: 1,
      skipValidations: true,
      errorMessageProvider: {
        buildMismatchTokenMessage: ({ expected }) => tokenLabel(expected),
        buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? '',
        buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription ?? '',
        buildNotAllInputParsedMessage: () => 'a statement',
      },
    });
  }

  /** An expression, or a range: `10..25 step 5`. */
  protected readonly value = this.RULE('value', (): ValueNode => {
    const from = this.SUBRULE(this.sum);
    const range = this.OPTION((): ValueNode => {
      this.CONSUME(T.Dots);
      const to = this.SUBRULE1(this.sum);
      const step = this.OPTION1({ GATE: () => this.atWord('step'), DEF: () => this.SUBRULE(this.wordThenSum) });
      return this.ACTION(() => ({ type: 'range', from, to, step, span: this.since(from.span) }));
    });
    return range ?? from;
  });

  /** A connective that the caller has recognised, and its expression. */
  protected readonly wordThenSum = this.RULE('wordThenSum', (): ValueNode => {
    this.CONSUME(T.Name);
    return this.SUBRULE(this.sum);
  });

  protected readonly sum = this.RULE('sum', (): ValueNode => {
    let left = this.SUBRULE(this.product);
    this.MANY(() => {
      const operator = this.OR([
        { ALT: (): Operator => (this.CONSUME(T.Plus), '+') },
        { ALT: (): Operator => (this.CONSUME(T.Minus), '-') },
        // `a--b` is lexed as a link.
        { ALT: (): Operator => (this.CONSUME(T.Link), '+') },
      ]);
      const right = this.SUBRULE1(this.product);
      left = this.ACTION(() => operation(left, operator, right));
    });
    return left;
  });

  private readonly product = this.RULE('product', (): ValueNode => {
    let left = this.SUBRULE(this.power);
    this.MANY(() => {
      const operator = this.OR([
        { ALT: (): Operator => (this.CONSUME(T.Times), '*') },
        { ALT: (): Operator => (this.CONSUME(T.Slash), '/') },
      ]);
      const right = this.SUBRULE1(this.power);
      left = this.ACTION(() => operation(left, operator, right));
    });
    return left;
  });

  /** `-2^-3^2` is −(2^−(3^2)). It is a loop, so that no input can exhaust the stack. */
  private readonly power = this.RULE('power', (): ValueNode => {
    const levels: { sign?: IToken; base: ValueNode }[] = [];
    const level = (index: number): void => {
      const sign = this.option(index, () => this.consume(index, T.Minus));
      levels.push({ sign, base: this.subrule(index, this.primary) });
    };
    level(0);
    this.MANY(() => {
      this.CONSUME(T.Caret);
      level(1);
    });
    return this.ACTION(() => {
      let result = levels[levels.length - 1].base;
      for (let index = levels.length - 1; index >= 0; index--) {
        const { sign, base } = levels[index];
        if (index < levels.length - 1) result = operation(base, '^', result);
        if (sign) result = { type: 'negation', operand: result, span: between(T.spanOf(sign), result.span) };
      }
      return result;
    });
  });

  private readonly primary = this.RULE('primary', (): ValueNode =>
    this.OR({
      ERR_MSG: 'a value',
      DEF: [
        { ALT: () => this.SUBRULE(this.number) },
        { ALT: () => this.SUBRULE(this.string) },
        { ALT: () => this.SUBRULE(this.reference) },
        { ALT: () => this.SUBRULE(this.list) },
        { ALT: () => this.SUBRULE(this.bracketed) },
      ],
    }),
  );

  private readonly bracketed = this.RULE('bracketed', (): ValueNode => {
    const open = this.CONSUME(T.OpenRound);
    const inner = this.SUBRULE(this.sum);
    this.CONSUME(T.CloseRound);
    return this.ACTION(() => ({ ...inner, span: this.since(T.spanOf(open)) }));
  });

  private readonly reference = this.RULE('reference', (): ValueNode => {
    const owner = this.SUBRULE(this.name);
    const member = this.OPTION((): ValueNode => {
      this.CONSUME(T.Dot);
      const field = this.SUBRULE1(this.name);
      return this.ACTION(() => ({ type: 'member', owner, field, span: this.since(owner.span) }));
    });
    const call = this.OPTION1({ GATE: () => !member, DEF: () => this.SUBRULE(this.call, { ARGS: [owner] }) });
    return member ?? call ?? owner;
  });

  protected readonly call = this.RULE('call', (name: NameNode): CallNode => {
    const given: CallNode['arguments'] = [];
    this.CONSUME(T.OpenRound);
    this.commaList(T.CloseRound, () => {
      const label = this.OPTION1({
        GATE: () => this.sees(T.Colon, 2),
        DEF: () => {
          const label = this.SUBRULE(this.name);
          this.CONSUME(T.Colon);
          return label;
        },
      });
      given.push({ label, value: this.SUBRULE(this.value) });
    });
    return this.ACTION(() => ({ type: 'call', name, arguments: given, span: this.since(name.span) }));
  });

  private readonly list = this.RULE('list', (): ValueNode => {
    const items: ValueNode[] = [];
    const open = this.CONSUME(T.OpenSquare);
    this.commaList(T.CloseSquare, () => items.push(this.SUBRULE(this.value)));
    return this.ACTION(() => ({ type: 'list', items, span: this.since(T.spanOf(open)) }));
  });

  protected readonly name = this.RULE('name', (): NameNode => {
    const token = this.CONSUME(T.Name);
    return { type: 'name', text: token.image.normalize(), span: T.spanOf(token) };
  });

  protected readonly number = this.RULE('number', (): NumberNode => {
    const token = this.CONSUME(T.Numeral);
    const value = Number(token.image.replace(/[_% ]/g, ''));
    return { type: 'number', value: token.image.endsWith('%') ? value / 100 : value, span: T.spanOf(token) };
  });

  protected readonly string = this.RULE('string', (): StringNode => {
    const token = this.CONSUME(T.Text);
    return { type: 'string', value: token.image.slice(1, -1).normalize(), span: T.spanOf(token) };
  });

  /** Items up to a closing bracket. The last may have a comma too. */
  private commaList(close: TokenType, item: () => void): void {
    let more = true;
    this.MANY({
      GATE: () => more,
      DEF: () => {
        item();
        more = this.OPTION(() => this.CONSUME(T.Comma)) !== undefined;
      },
    });
    this.CONSUME(close, { ERR_MSG: `${more ? 'a value' : '`,`'} or ${tokenLabel(close)}` });
  }

  protected sees(type: TokenType, ahead = 1): boolean {
    return tokenMatcher(this.LA(ahead), type);
  }

  protected atWord(word: string): boolean {
    return this.sees(T.Name) && normalise(this.LA(1).image) === word;
  }

  /** From the start of `first` to the end of the token that was consumed last. */
  protected since(first: Span): Span {
    return between(first, T.spanOf(this.LA(0)));
  }
}

function operation(left: ValueNode, operator: Operator, right: ValueNode): ValueNode {
  return { type: 'operation', operator, left, right, span: between(left.span, right.span) };
}
