import type { Argument, Arguments, Parameter, Use, Word } from '../../model/parameters';
import type { Span } from '../../model/source';
import { counted, formatNumber, listed } from '../../model/wording';
import { removal } from '../fixes';
import { unknownWord } from '../suggest';
import { between, type CallNode, type NameNode, type ValueNode } from '../syntax/tree';
import { FLAG_WORDS, normalise } from '../vocabulary';
import { Refusal, refusal } from './refusal';
import type { Scope } from './scope';

/** Finds the word that a node names, and settles its arguments. `role` says what the words are: "topology". */
export function resolveUse<Known extends Word>(
  scope: Scope,
  node: NameNode | CallNode,
  role: string,
  words: readonly Known[],
): { word: Known; use: Use } {
  const name = node.type === 'call' ? node.name : node;
  const spellings = (word: Word): string[] => [word.name, ...(word.aliases ?? [])];
  const word = words.find((known) => spellings(known).includes(normalise(name.text)));
  if (word === undefined) throw new Refusal(unknownWord(name, role, words.flatMap(spellings)));

  const given = settleArguments(scope, word, node.type === 'call' ? node.arguments : [], node.span);
  return { word, use: { name: word.name, arguments: given } };
}

export function settleArguments(scope: Scope, word: Word, written: CallNode['arguments'], span: Span): Arguments {
  const given = bind(word, written);
  const settled = Object.entries(word.parameters).map(([name, parameter]): [string, Argument] => {
    const value = given.get(name);
    if (value !== undefined) return [name, argument(scope, value, name, parameter)];
    if (!parameter.required) return [name, parameter.fallback];
    const fix =
      written.length === 0 && word.example !== undefined
        ? { title: `Change to ${word.example}`, text: word.example }
        : undefined;
    throw refusal(span, `\`${signature(word)}\` lacks \`${name}\`: ${parameter.summary}.`, fix);
  });
  return Object.fromEntries(settled);
}

/** One of some built-in words. Empty brackets after it change nothing. */
export function oneOf<Choice extends string>(node: ValueNode, role: string, choices: readonly Choice[]): Choice {
  const name = plainWord(node);
  if (name === undefined)
    throw refusal(
      node.span,
      `Expected ${listed(
        choices.map((word) => `\`${word}\``),
        'or',
      )} here.`,
    );
  const chosen = choices.find((choice) => normalise(choice) === normalise(name.text));
  if (chosen === undefined) throw new Refusal(unknownWord(name, role, choices));
  return chosen;
}

export function plainWord(node: ValueNode): NameNode | undefined {
  if (node.type === 'call' && node.arguments.length === 0) return node.name;
  return node.type === 'name' ? node : undefined;
}

export function isWord(node: ValueNode, word: string): boolean {
  return normalise(plainWord(node)?.text ?? '') === word;
}

function signature(word: Word): string {
  return `${word.name}(${Object.keys(word.parameters).join(', ')})`;
}

export function bind(word: Word, written: CallNode['arguments']): Map<string, ValueNode> {
  const names = Object.keys(word.parameters);
  const given = new Map<string, ValueNode>();
  written.forEach(({ label, value }, index) => {
    const span = label?.span ?? value.span;
    if (names.length === 0)
      throw refusal(
        span,
        `\`${word.name}\` takes no arguments.`,
        written.length === 1 ? removal('Remove the argument', between(span, value.span)) : undefined,
      );
    if (label === undefined && index >= names.length) {
      throw refusal(span, `\`${signature(word)}\` takes only ${counted(names.length, 'argument')}.`);
    }
    const name = label === undefined ? names[index] : oneOf(label, `parameter of ${word.name}`, names);
    if (given.has(name)) throw refusal(span, `\`${name}\` is given twice.`);
    given.set(name, value);
  });
  return given;
}

export function argument(scope: Scope, node: ValueNode, name: string, { domain }: Parameter): Argument {
  switch (domain.type) {
    case 'flag':
      return scope.through(node, (word) => oneOf(word, `value of ${name}`, FLAG_WORDS)) === 'true';
    case 'choice':
      return scope.through(node, (word) => oneOf(word, name, domain.choices));
    case 'path':
      return scope.through(node, (text) => {
        if (text.type === 'string') return text.value;
        throw refusal(text.span, 'Expected the name of a file in double quotes here.');
      });
    case 'whole': {
      const value = scope.whole(node, `\`${name}\``, domain.least);
      if (domain.most === undefined || value <= domain.most) return value;
      throw refusal(node.span, `\`${name}\` is past the limit of ${formatNumber(domain.most)}.`);
    }
    case 'number': {
      const value = scope.constant(node);
      if (value > domain.least || (value === domain.least && !domain.strictly)) return value;
      const bound = `${domain.strictly ? 'above' : 'at least'} ${domain.least}`;
      throw refusal(node.span, `\`${name}\` must be ${bound}, not ${formatNumber(value)}.`);
    }
  }
}
