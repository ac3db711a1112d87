import * as T from '../language/syntax/tokens';
import {
  isKeyword,
  MODULE_NAME,
  normalise,
  RESOURCE,
  SCENARIO,
  STATEMENTS,
  WORD_STATEMENTS,
  type Keyword,
  type StatementWord,
} from '../language/vocabulary';
import type { Parameter, Word } from '../model/parameters';
import type { Piece } from './pieces';
import * as terms from './terms';
import { plainTerms, type Term } from './terms';

/** An open bracket. */
export interface Bracket {
  outer?: Bracket;
  /** What it gives arguments to, if that is known. */
  callee?: Term;
  /** The parameters that earlier arguments have taken. */
  given: readonly string[];
  label?: string;
}

/** What the start of a statement says about the next word in it. */
export interface Place {
  /** Absent before the first word. After `vary algorithm`, it is `algorithm`. */
  keyword?: string;
  isVaried?: boolean;
  previous?: Piece;
  /** A value is complete, so an operator or a connective comes next. */
  afterValue: boolean;
  /** The last one outside brackets in this item of the list. */
  connective?: string;
  bracket?: Bracket;
  isDrawing?: boolean;
}

/** What may stand at a place. The flags are for words that the scenario or its folder supplies. */
export interface Wanted {
  terms: readonly Term[];
  variables?: boolean;
  kinds?: boolean;
  processes?: boolean;
  /** Any new name will do, and has this role. */
  declares?: 'variable' | 'resource';
  /** Hyphens join words here. */
  phrase?: boolean;
}

const NOTHING: Wanted = { terms: [] };
const OPENING: Wanted = { terms: [...terms.STATEMENT_TERMS, terms.SCENARIO_TERM] };
const NUMBER: Wanted = { terms: [...terms.SIZE_TERMS, ...terms.FUNCTION_TERMS], variables: true };
const MEASURE: Wanted = {
  terms: [...terms.METRIC_TERMS, ...terms.FUNCTION_TERMS, terms.POSITION_TERM],
  variables: true,
};
const EXPECTED: Wanted = { terms: [...MEASURE.terms, ...terms.AGGREGATE_TERMS], variables: true };
const PROCESS: Wanted = { terms: [terms.POSITION_TERM, ...NUMBER.terms], variables: true, processes: true };

/** The statements that name processes, and the connectives that may follow those. */
const AFTER_PROCESSES: Partial<Record<string, string[]>> = {
  initiators: ['at'],
  crash: ['at', 'after'],
  recover: ['at'],
  partition: ['at'],
  detectors: ['after'],
} satisfies Partial<Record<Keyword, string[]>>;

/** What begins a statement's body, where that is not one of its own words or a number. */
const BODIES: Partial<Record<string, Wanted>> = {
  topology: { terms: terms.TOPOLOGY_TERMS, phrase: true },
  algorithm: { terms: terms.ALGORITHM_TERMS, phrase: true },
  delay: { terms: terms.DELAY_TERMS },
  let: { terms: [], declares: 'variable' },
  vary: { terms: terms.VARIABLE_STATEMENT_TERMS, declares: 'variable' },
  resource: { terms: [], declares: 'resource' },
  heal: connectives('at'),
  plot: MEASURE,
  replay: NOTHING,
  expect: { terms: [...EXPECTED.terms, ...ownWords('expect')], variables: true },
  ids: { terms: ownWords('ids'), variables: true },
} satisfies Partial<Record<Keyword, Wanted>>;

export function wantedAt(place: Place): Wanted {
  const { keyword, previous, bracket, connective } = place;
  if (keyword === undefined || previous === undefined) return OPENING;
  if (!isKeyword(keyword) || place.isDrawing) return NOTHING;
  if (previous.type === T.Dot) return { terms: [], kinds: previous.place.previous?.term?.name === 'messages' };
  if (place.afterValue) return afterValue(place);
  if (keyword === 'expect' && previous.term?.role === 'choice') return { terms: terms.VIOLATION_TERMS, phrase: true };
  if (connective === 'of') return { terms: [], kinds: true, phrase: true };
  if (connective === 'by') return { terms: [...terms.INPUT_TERMS, ...terms.VARIABLE_STATEMENT_TERMS], variables: true };
  if (bracket?.callee?.word && bracket.callee.role !== 'function') return argument(place, bracket, bracket.callee.word);

  const beginsItem = previous.term?.role === 'statement' || previous.type === T.Comma || previous.term?.name === 'in';
  const isInList = bracket && !bracket.callee && (beginsItem || previous.type === T.OpenSquare);
  const isOfVariable = keyword === 'let' || keyword === 'vary';
  if (beginsItem && !bracket && !(isOfVariable && previous.term?.role !== 'statement')) return body(keyword);
  if (isInList && place.isVaried && WORD_STATEMENTS.includes(keyword)) return body(keyword);
  if (keyword === 'expect') return connective === 'within' ? NUMBER : EXPECTED;
  if (keyword === 'plot' || keyword === 'let') return MEASURE;
  return keyword in AFTER_PROCESSES && isInList ? PROCESS : NUMBER;
}

/** The name of the parameter that the argument being written is for. */
export function parameterAt({ callee, given, label }: Bracket): string | undefined {
  const names = Object.keys(callee?.word?.parameters ?? {});
  return label === undefined ? names[given.length] : names.find((name) => normalise(name) === normalise(label));
}

function body(keyword: Keyword): Wanted {
  const words = ownWords(keyword);
  if (!(keyword in AFTER_PROCESSES)) return BODIES[keyword] ?? (words.length > 0 ? { terms: words } : NUMBER);
  const choices = words.map((term) => (term.name === terms.RANDOM_TERM.name ? terms.RANDOM_TERM : term));
  return { ...PROCESS, terms: [...choices, terms.POSITION_TERM] };
}

function argument({ keyword, previous }: Place, bracket: Bracket, word: Word): Wanted {
  const begins = previous?.type === T.OpenRound || previous?.type === T.Comma;
  const labels = Object.entries(begins ? word.parameters : {})
    .filter(([name]) => !bracket.given.includes(name))
    .map(([name, { summary }]): Term => ({ name, role: 'parameter', summary }));
  const parameter: Parameter | undefined = word.parameters[parameterAt(bracket) ?? ''];
  return { terms: [...labels, ...valuesOf(parameter, keyword)], variables: true };
}

function valuesOf(parameter: Parameter | undefined, keyword: string | undefined): readonly Term[] {
  if (parameter === RESOURCE.parameters.initial) return [...terms.LEVEL_TERMS, ...NUMBER.terms];
  if (parameter?.domain.type === 'choice') return plainTerms('choice', parameter.domain.choices);
  if (parameter?.domain.type === 'flag') return terms.FLAG_TERMS;
  if (parameter?.domain.type !== 'whole' && parameter?.domain.type !== 'number') return [];
  return keyword === 'topology' ? terms.FUNCTION_TERMS : NUMBER.terms;
}

function afterValue({ keyword = SCENARIO, isVaried, previous, bracket, connective }: Place): Wanted {
  const step = previous?.endsRange ? ['step'] : [];
  if (bracket) return connectives(...step);
  if (isVaried && connective === undefined) return connectives('in');
  if (keyword === 'expect') return connective === 'comparator' ? connectives('within') : NOTHING;
  if (keyword === 'plot') return connective === undefined ? connectives('by') : NOTHING;
  if (keyword === 'crash' && connective === 'after') return connectives('sends', 'send');
  if (connective === 'sends' || connective === 'send') return connectives('of');
  return connectives(
    ...step,
    ...(connective === undefined || connective === 'in' ? (AFTER_PROCESSES[keyword] ?? []) : []),
  );
}

function connectives(...names: string[]): Wanted {
  return { terms: plainTerms('connective', names) };
}

function ownWords(keyword: Keyword): Term[] {
  const { words = [], summary }: StatementWord = STATEMENTS[keyword];
  return words.map((name) => ({ name, role: 'choice', summary }));
}

/** Where text in quotes is a path: what the file's name must match. */
export function fileNamesAt({ keyword, bracket, afterValue }: Place): RegExp | undefined {
  if (afterValue) return undefined;
  if (keyword === 'topology') return bracket && /(?<!\.elect|\.elect-trace)$/i;
  if (bracket) return undefined;
  return keyword === 'algorithm' ? MODULE_NAME : keyword === 'replay' ? /\.elect-trace$/i : undefined;
}
