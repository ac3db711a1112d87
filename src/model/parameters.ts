import type { Terms } from './terms';

export type Argument = number | boolean | string | undefined;
export type Arguments = Readonly<Record<string, Argument>>;

export type Domain =
  | { type: 'whole'; least: number; most?: number }
  | { type: 'number'; least: number; strictly: boolean }
  | { type: 'flag' }
  | { type: 'path' }
  | { type: 'choice'; choices: readonly string[] };

/** One parameter of a topology, an algorithm or a delay model. Its order among the others is its position. */
export interface Parameter<Type extends Argument = Argument> {
  summary: string;
  domain: Domain;
  required: boolean;
  /** What an omitted argument means. */
  fallback?: Type;
}

export type Parameters = Readonly<Record<string, Parameter>>;

export type ArgumentsOf<Declared extends Parameters> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Parameter<infer Type> ? Type : never;
};

/** A word of the language that takes arguments. */
export interface Word {
  name: string;
  aliases?: readonly string[];
  summary: string;
  /** With its arguments, where some are required. */
  example?: string;
  parameters: Parameters;
}

/** A word with the arguments that a scenario gave it. */
export interface Use {
  name: string;
  arguments: Arguments;
  /** The full path of the user's module that defines it. */
  module?: string;
  /** Of the algorithm in whose place it runs. */
  terms?: Terms;
}

export function whole(summary: string, least: number, most?: number): Parameter<number> {
  return { summary, domain: { type: 'whole', least, most }, required: true };
}

export function positive(summary: string): Parameter<number> {
  return { summary, domain: { type: 'number', least: 0, strictly: true }, required: true };
}

export function nonNegative(summary: string): Parameter<number> {
  return { summary, domain: { type: 'number', least: 0, strictly: false }, required: true };
}

export function flag(summary: string): Parameter<boolean> {
  return { summary, domain: { type: 'flag' }, required: false, fallback: false };
}

/** The first choice is the default. */
export function choice<const Choice extends string>(summary: string, choices: readonly Choice[]): Parameter<Choice> {
  return { summary, domain: { type: 'choice', choices }, required: false, fallback: choices[0] };
}

export function filePath(summary: string): Parameter<string> {
  return { summary, domain: { type: 'path' }, required: true };
}

export function optional<Type extends Argument>(parameter: Parameter<Type>): Parameter<Type | undefined>;
export function optional(parameter: Parameter<number>, fallback: number): Parameter<number>;
export function optional(parameter: Parameter, fallback?: number): Parameter {
  return { ...parameter, required: false, fallback };
}

/** The use as a scenario would spell it, defaults left out: `grid(3, 4)`, `tree(lean: true)`. */
export function spell(word: Word, given: Arguments): string {
  const shown = Object.entries(word.parameters).flatMap(([name, { required, fallback }]) => {
    if (required) return [String(given[name])];
    return given[name] === fallback ? [] : [`${name}: ${String(given[name])}`];
  });
  return shown.length === 0 ? word.name : `${word.name}(${shown.join(', ')})`;
}

/** The word that a checked scenario uses. */
export function lookUp<Known extends Word>(words: readonly Known[], { name }: Use): Known {
  const word = words.find((known) => known.name === name);
  if (word === undefined) throw new RangeError(`The catalogue has no ${name}.`);
  return word;
}
