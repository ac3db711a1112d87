import type { IToken } from 'chevrotain';
import type { Diagnostic } from '../../model/source';
import { nearest, unknownWord } from '../suggest';
import { isKeyword, normalise, SCENARIO, STATEMENTS, type Keyword } from '../vocabulary';
import { BodyParser } from './body-parser';
import * as T from './tokens';
import type { FileNode, NameNode, StatementNode } from './tree';

const KEYWORDS = [...Object.keys(STATEMENTS), SCENARIO];

/** The form of each keyword's body, where that is not a list of values. */
const FORMS: Partial<Record<Keyword, 'use' | 'definition' | 'expectation' | 'variation' | 'plot'>> = {
  topology: 'use',
  algorithm: 'use',
  let: 'definition',
  expect: 'expectation',
  vary: 'variation',
  plot: 'plot',
};

/** The grammar of a file. */
export class Parser extends BodyParser {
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
        this.OR({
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

    const form = isKeyword(keyword) ? FORMS[keyword] : undefined;
    const errorsBefore = this.diagnostics.length;
    const body = this.OR({
      ERR_MSG: form === undefined || form === 'expectation' || form === 'plot' ? 'a value' : 'a name',
      DEF: [
        { GATE: () => form === 'use', ALT: () => this.SUBRULE(this.use, { ARGS: [keyword] }) },
        { GATE: () => form === 'definition', ALT: () => this.SUBRULE(this.definition, { ARGS: [node] }) },
        { GATE: () => form === 'variation', ALT: () => this.SUBRULE(this.variation, { ARGS: [node] }) },
        { GATE: () => form === 'plot', ALT: () => this.SUBRULE(this.plot) },
        { GATE: () => form === 'expectation' && this.atWord('violation'), ALT: () => this.SUBRULE(this.violation) },
        { GATE: () => form === 'expectation', ALT: () => this.SUBRULE(this.comparison) },
        {
          GATE: () => keyword === 'heal' && this.atWord('at'),
          ALT: () => ({ form: 'moment', at: this.SUBRULE(this.wordThenSum) }),
        },
        { GATE: () => form === undefined, ALT: () => this.SUBRULE(this.values) },
      ],
    });
    const span = this.ACTION(() => this.since(word.span));
    this.CONSUME(T.End);
    if (this.diagnostics.length === errorsBefore) Object.assign(node, { body, span });
  });

  private skipUnknown(node: StatementNode, word: NameNode): void {
    this.diagnostics.push(unknownWord(word, 'statement', KEYWORDS));
    node.keyword = nearest(word.text, KEYWORDS) ?? node.keyword;
    this.skipStatement();
  }
}
