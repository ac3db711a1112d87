import { LIMITS } from '../../model/limits';
import { formatNumber } from '../../model/wording';
import type { ValueNode } from '../syntax/tree';
import { refusal } from './refusal';
import type { Scope } from './scope';

/** Calls `visit` for each item of a list, with ranges counted out and inner lists and variables opened. */
export function eachItem(scope: Scope, list: ValueNode, visit: (item: ValueNode) => void): void {
  let room = LIMITS.processes;
  const take = (count: number): void => {
    room -= count;
    if (room < 0)
      throw refusal(list.span, `The list is longer than the limit of ${formatNumber(LIMITS.processes)} items.`);
  };
  const open = (written: ValueNode): void =>
    scope.through(written, (node) => {
      if (node.type === 'list') {
        take(node.items.length === 0 ? 1 : 0);
        return node.items.forEach(open);
      }
      if (node.type !== 'range') {
        take(1);
        return visit(node.type === 'number' ? { ...node, span: written.span } : node);
      }
      const { from, step, count } = measure(scope, node);
      take(count);
      for (let index = 0; index < count; index++)
        visit({ type: 'number', value: from + index * step, span: node.span });
    });
  open(list);
}

/** A range runs downwards if its end is below its start. The step is a size, so its sign may be left out. */
function measure(
  scope: Scope,
  range: Extract<ValueNode, { type: 'range' }>,
): { from: number; step: number; count: number } {
  const [from, to] = [scope.constant(range.from), scope.constant(range.to)];
  const size = range.step === undefined ? 1 : scope.constant(range.step);
  if (size === 0 || (size < 0 && to > from)) {
    throw refusal(range.step?.span ?? range.span, `A step of ${size} never gets from ${from} to ${to}.`);
  }
  const step = to < from ? -Math.abs(size) : size;
  return { from, step, count: Math.floor((to - from) / step + 1e-9) + 1 };
}

/** Checks what is written in a value without counting it out. The variables in it have checks of their own. */
export function checkParts(scope: Scope, node: ValueNode): void {
  if (node.type === 'list') node.items.forEach((item) => checkParts(scope, item));
  else if (node.type === 'range') measure(scope, node);
  else if (node.type !== 'string' && !(node.type === 'name' && scope.knows(node)))
    scope.expression(node, () => undefined);
}
