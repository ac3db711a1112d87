import type { Position, WorkspaceEdit } from 'vscode-languageserver';
import { lex } from '../language/syntax/lexer';
import { Name } from '../language/syntax/tokens';
import * as vocabulary from '../language/vocabulary';
import type { Analysis } from './analysis';
import { references, variableAt } from './references';
import { visibleVariables } from './variables';

const { normalise } = vocabulary;

/** Words that mean something where a variable may stand, so that a variable of that name could change a scenario. */
const TAKEN = new Set<string>([
  ...Object.keys(vocabulary.METRICS),
  ...Object.values<vocabulary.StatementWord>(vocabulary.STATEMENTS).flatMap(({ words = [] }) => words),
  ...vocabulary.ALGORITHMS.flatMap(({ parameters }) => Object.values(parameters)).flatMap(({ domain }) =>
    domain.type === 'choice' ? domain.choices : [],
  ),
  ...vocabulary.VARIABLE_STATEMENTS,
  ...vocabulary.CONNECTIVES,
  ...vocabulary.FLAG_WORDS,
  vocabulary.POSITION,
]);

export function rename(analysis: Analysis, cursor: Position, name: string): WorkspaceEdit | { refusal: string } {
  const old = variableAt(analysis, cursor)?.declarations[0].piece.text;
  if (old === undefined) return { refusal: 'Only a variable can be renamed.' };
  const [token] = lex(name).tokens;
  if (token?.tokenType !== Name || token.image !== name) {
    return { refusal: 'A name has letters, digits and _, and does not begin with a digit.' };
  }
  if (name !== old && TAKEN.has(normalise(name)))
    return { refusal: `${name} already means something in the language.` };
  const others = visibleVariables(analysis.layout, undefined).filter(({ piece }) => piece.text !== old);
  if (others.some(({ piece }) => normalise(piece.text) === normalise(name))) {
    return { refusal: `There is already a variable called ${name}.` };
  }
  const edits = references(analysis, cursor).map(({ range }) => ({ range, newText: name }));
  return { changes: { [analysis.document.uri]: edits } };
}
