import type { Delay } from '../../model/delay';
import { LIMITS } from '../../model/limits';
import { formatNumber } from '../../model/wording';
import type { StatementNode } from '../syntax/tree';
import { DELAYS, FLAG_WORDS, STATEMENTS } from '../vocabulary';
import { oneOf, resolveUse } from './arguments';
import { soleItem } from './bodies';
import { refusal } from './refusal';
import type { Scope } from './scope';

export function checkAnnounce(statement: StatementNode): boolean {
  if (statement.body.form === 'values' && statement.body.items.length === 0) return true;
  const word = oneOf(soleItem(statement), 'switch', [...STATEMENTS.announce.words, ...FLAG_WORDS]);
  return word === 'on' || word === 'true';
}

export function checkDelay(scope: Scope, statement: StatementNode): Delay {
  const node = soleItem(statement);
  if (node.type !== 'name' && node.type !== 'call') {
    const fix = node.type === 'number' ? { title: 'Make it constant', text: `constant(${node.value})` } : undefined;
    throw refusal(node.span, 'A delay needs a model, as in `constant(1)` or `uniform(0, 1)`.', fix);
  }
  const { use } = resolveUse(scope, node, 'delay', DELAYS);
  const [first, second] = Object.values(use.arguments).map(Number);
  const scale = second ?? first ?? 1;
  if (scale < LIMITS.shortestDelay || scale > LIMITS.longestTime) {
    const range = `${formatNumber(LIMITS.shortestDelay)} to ${formatNumber(LIMITS.longestTime)}`;
    throw refusal(node.span, `This delay is outside the limits of ${range}.`);
  }
  switch (use.name) {
    case 'uniform':
      if (first > second) {
        const fix = { title: 'Swap them', text: `uniform(${second}, ${first})` };
        throw refusal(node.span, `The shortest delay, ${first}, is above the longest, ${second}.`, fix);
      }
      return { model: 'uniform', low: first, high: second };
    case 'constant':
      return { model: 'constant', delay: first };
    case 'exponential':
      return { model: 'exponential', mean: first };
    default:
      return { model: 'synchronous' };
  }
}
