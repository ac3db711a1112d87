import type { AnyNode, MemberExpression, Node, Program } from 'acorn';
import { parsers } from './parsers';

/** The name under which a module's code finds its `Guards`. */
export const GUARDS = '$guards';

/** A loop calls its guard once in this many turns, so that a short loop pays for no more than a counter. */
const TURNS = 64;

/** Text to put in at an offset. It holds no line break, so lines keep their numbers. */
export interface Insertion {
  at: number;
  text: string;
  /** A fault within the text is shown at this offset. */
  blames: number;
}

/** What puts the guards into a program, in order. */
export function insertionsFor(program: Program): Insertion[] {
  // Inner nodes are visited first, so where two meet at an offset, openings go in reverse and closings do not.
  const openings: Insertion[] = [];
  const closings: Insertion[] = [];
  const wrap = ({ start, end }: Node, before: string, after: string, blames: number): void => {
    openings.unshift({ at: start, text: before, blames });
    closings.push({ at: end, text: after, blames });
  };

  const guardLoop = (loop: Node & { body: Node }, _: unknown, ancestors: Node[]): void => {
    // A label must stay next to its loop.
    const outside = ancestors.findLastIndex((node) => node !== loop && node.type !== 'LabeledStatement');
    const check = `if(++$turns===${TURNS}){$turns=0;$watch=${GUARDS}.loop($watch,${loop.start})}`;
    wrap(loop.body, `{${check}`, '}', loop.start);
    wrap(ancestors[outside + 1], '{let $turns=0,$watch;', '}', loop.start);
  };

  parsers().ancestor(program, {
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    MemberExpression(member) {
      if (isMathRandom(member)) wrap(member, `${GUARDS}.`, '', member.start);
    },
  });
  return [...closings, ...openings].sort((one, other) => one.at - other.at);
}

export function withInsertions(code: string, insertions: Insertion[]): string {
  const pieces = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text);
  return pieces.join('') + code.slice(insertions.at(-1)?.at ?? 0);
}

/** Where an offset was before the insertions. */
export function offsetWithout(insertions: Insertion[], offset: number): number {
  let rest = offset;
  for (const { at, text, blames } of insertions) {
    if (rest < at) break;
    if (rest < at + text.length) return blames;
    rest -= text.length;
  }
  return rest;
}

function isMathRandom({ object, property, computed }: MemberExpression): boolean {
  const isNamed = (node: AnyNode, name: string): boolean => node.type === 'Identifier' && node.name === name;
  return !computed && isNamed(object, 'Math') && isNamed(property, 'random');
}
