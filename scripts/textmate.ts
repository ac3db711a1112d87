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

/** A catalogue's names count only outside brackets, and its choices inside: `extinction(wave: ring)`. */
function catalogue(scope: string, words: readonly Word[]): object[] {
  const names = words.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const choices = words
    .flatMap(({ parameters }) => Object.values(parameters))
    .flatMap(({ domain }) => (domain.type === 'choice' ? domain.choices : []));
  return [...builtIn(scope, names), brackets(builtIn('constant.language', choices))];
}

function brackets(patterns: object[]): object {
  return {
    begin: String.raw`[(\[]`,
    end: String.raw`[)\]]|(?=[{}])|${NEXT_STATEMENT}`,
    patterns: [...patterns, include('value')],
  };
}

/** What a statement may hold besides its own words and values. */
const PARTICULARS: Partial<Record<string, object[]>> = {
  topology: [...catalogue('support.type.topology', vocabulary.TOPOLOGIES), include('drawing')],
  algorithm: catalogue('support.type.algorithm', vocabulary.ALGORITHMS),
  delay: catalogue('support.type.delay', vocabulary.DELAYS),
  expect: builtIn('support.type.violation', vocabulary.VIOLATION_KINDS),
} satisfies Partial<Record<vocabulary.Keyword, object[]>>;

function statement([keyword, { words = [] }]: [string, vocabulary.StatementWord]): object {
  return {
    begin: anyOf([keyword]),
    beginCaptures: { 0: scoped('keyword.control') },
    end: `(?=[;}]|$)|${NEXT_STATEMENT}`,
    patterns: [...(PARTICULARS[keyword] ?? []), ...builtIn('constant.language', words), include('value')],
  };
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
      ...Object.entries(STATEMENTS).map(statement),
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
          token('variable.parameter', String.raw`${NAME}(?=\s*:)`),
          ...builtIn('keyword.control', vocabulary.CONNECTIVES),
          ...builtIn('constant.language', vocabulary.FLAG_WORDS),
          token(
            'support.function',
            String.raw`${anyOf([...Object.keys(vocabulary.FUNCTIONS), vocabulary.POSITION])}(?=\s*\()`,
          ),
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
