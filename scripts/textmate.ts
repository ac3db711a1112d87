import * as vocabulary from '../src/language/vocabulary';
import type { Word } from '../src/model/parameters';

export const GRAMMAR_PATH = 'syntaxes/elect.tmLanguage.json';

const { STATEMENTS, SCENARIO } = vocabulary;

const NAME = String.raw`[[:alpha:]_]\w*`;
const NUMBER = String.raw`(?:\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?|\.\d+)(?:[eE][+-]?\d+)?(?: ?%)?`;
/** Ends a bracket that was left open, so that a half-typed line does not discolour the rest of the file. */
const NEXT_STATEMENT = String.raw`^(?=\s*${anyOf([SCENARIO, ...Object.keys(STATEMENTS)])})`;

/** Matches a whole word in any spelling that the language accepts. Longer ones go first: `random-tree`, then `random`. */
function anyOf(words: readonly string[]): string {
  const spellings = words.toSorted((a, b) => b.length - a.length).map((word) => word.replaceAll('-', '[-_]'));
  return String.raw`\b(?i:${spellings.join('|')})\b`;
}

const scoped = (scope: string) => ({ name: `${scope}.elect` });
const token = (scope: string, match: string) => ({ ...scoped(scope), match });
const include = (rule: string) => ({ include: `#${rule}` });
const builtIn = (scope: string, words: readonly string[]) => (words.length === 0 ? [] : [token(scope, anyOf(words))]);

const LABEL = token('variable.parameter', String.raw`${NAME}(?=\s*:)`);

/** A catalogue's names count only outside brackets, and its choices inside: `extinction(wave: ring)`. */
function catalogue(scope: string, words: readonly Word[]): object[] {
  const names = words.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const choices = words
    .flatMap(({ parameters }) => Object.values(parameters))
    .flatMap(({ domain }) => (domain.type === 'choice' ? domain.choices : []));
  const uses = [...builtIn(scope, names), brackets([LABEL, ...builtIn('constant.language', choices)], '(')];
  return [...uses, brackets(uses, '[')];
}

function brackets(patterns: object[], openers = '(['): object {
  return {
    begin: `[${openers.replace('[', '\\[')}]`,
    end: String.raw`[)\]]|(?=[{}])|${NEXT_STATEMENT}`,
    patterns: [...patterns, include('value')],
  };
}

const call = (words: readonly string[]) => token('support.function', String.raw`${anyOf(words)}(?=\s*\()`);
/** The name that comes first in a statement, and is new however built in it looks: `let time = 5`. */
const DECLARED = { match: String.raw`\G\s+(${NAME})`, captures: { 1: scoped('variable.other') } };

/** What a statement may hold besides its own words and values. */
const PARTICULARS: Partial<Record<string, object[]>> = {
  topology: [...catalogue('support.type.topology', [...vocabulary.TOPOLOGIES, vocabulary.FILE]), include('drawing')],
  algorithm: catalogue('support.type.algorithm', vocabulary.ALGORITHMS),
  delay: catalogue('support.type.delay', vocabulary.DELAYS),
  expect: builtIn('support.type.violation', vocabulary.VIOLATION_KINDS),
  let: [DECLARED],
  vary: [DECLARED],
  resource: [DECLARED, brackets(builtIn('support.type.delay', [vocabulary.LEVEL_RANGE.name]))],
  crash: [token('variable.other.constant.kind', String.raw`(?<=\b(?i:of)\s)${NAME}(?:-${NAME})*`)],
} satisfies Partial<Record<vocabulary.Keyword, object[]>>;

/** `opening` has a group for each of its keywords. */
function statement(keyword: string, { words = [] }: vocabulary.StatementWord, opening: string): object {
  const choices = builtIn('constant.language', words);
  const isRow = vocabulary.WORD_STATEMENTS.includes(keyword) && !(keyword in PARTICULARS);
  return {
    begin: opening,
    beginCaptures: { 1: scoped('keyword.control'), 2: scoped('keyword.control') },
    end: `(?=[;}]|$)|${NEXT_STATEMENT}`,
    patterns: [
      ...(PARTICULARS[keyword] ?? []),
      ...choices,
      ...(isRow ? [brackets(choices, '[')] : []),
      include('value'),
    ],
  };
}

/** `vary algorithm in` takes the words that `algorithm` does. It comes first, or a plain `vary` would match. */
function statements(): object[] {
  const all = Object.entries<vocabulary.StatementWord>(STATEMENTS);
  const varied = all.filter(([keyword]) => vocabulary.VARIABLE_STATEMENTS.includes(keyword));
  return [
    ...varied.map(([keyword, word]) =>
      statement(keyword, word, String.raw`(${anyOf(['vary'])})\s+(${anyOf([keyword])})`),
    ),
    ...all.map(([keyword, word]) => statement(keyword, word, `(${anyOf([keyword])})`)),
  ];
}

/** Keywords depend on their place, so each statement is a region with its own words. */
export function textMateGrammar(): string {
  const grammar = {
    information_for_contributors: ['Written by `npm run grammar` from src/language/vocabulary.ts.'],
    name: 'Election Scenario',
    scopeName: 'source.elect',
    patterns: [
      include('comment'),
      include('string'),
      token('storage.type.scenario', anyOf([SCENARIO])),
      ...statements(),
      { begin: NAME, end: '(?=[;{}]|$)', patterns: [include('value')] },
    ],
    repository: {
      comment: token('comment.line', '(?:#|//).*'),
      string: token('string.quoted.double', '["“„][^"“”]*?(?:["“”]|$)'),
      drawing: {
        begin: String.raw`\{`,
        end: String.raw`\}|${NEXT_STATEMENT}`,
        patterns: [token('keyword.operator.link', '--|->'), include('value')],
      },
      value: {
        patterns: [
          include('comment'),
          include('string'),
          brackets([]),
          LABEL,
          ...builtIn('keyword.control', vocabulary.CONNECTIVES),
          ...builtIn('constant.language', vocabulary.FLAG_WORDS),
          call([...Object.keys(vocabulary.FUNCTIONS), ...vocabulary.AGGREGATES, vocabulary.POSITION]),
          token('variable.other.constant.metric', String.raw`${anyOf(Object.keys(vocabulary.METRICS))}(?:\.${NAME})?`),
          token('variable.other', NAME),
          token('keyword.operator', String.raw`\.\.|[!<>=]=|[-+*/^<>=−×·≤≥≠]`),
          token('constant.numeric', NUMBER),
        ],
      },
    },
  };
  return `${JSON.stringify(grammar, null, 2)}\n`;
}
