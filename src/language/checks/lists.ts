import { LIMITS } from '../../model/limits';
import { counted, formatNumber } from '../../model/wording';
import type { ValueNode } from '../syntax/tree';
import { Refusal, refusal } from './refusal';
import type { Scope } from './scope';

/** How many items a list has. It counts nothing out, so a list of any length is measured at once. */
export function lengthOf(scope: Scope, list: ValueNode): number {
  const known = new Map<ValueNode, number>();
  const count = (written: ValueNode): number =>
    scope.through(written, (node) => {
      if (node.type === 'range') return measure(scope, node).count;
      if (node.type !== 'list') return 1;
      const length = known.get(node) ?? node.items.reduce((sum, item) => sum + count(item), 0);
      known.set(node, length);
      return length;
    });
  const length = count(list);
  if (length <= LIMITS.processes) return length;
  throw refusal(list.span, `The list is longer than the limit of ${formatNumber(LIMITS.processes)} items.`);
}

/** Calls `visit` for each item of a list, with ranges counted out and inner lists and variables opened. */
export function eachItem(scope: Scope, list: ValueNode, visit: (item: ValueNode) => void): void {
  let room = scope.allowance.admit(lengthOf(scope, list), list.span);
  const take = (item: ValueNode): void => {
    if (room-- === 0) throw new Refusal();
    visit(item);
  };
  // Variables could double a list of nothing for ever, and no limit on items would stop them.
  const empty = new Set<ValueNode>();
  const open = (written: ValueNode): void =>
    scope.through(written, (node) => {
      if (node.type === 'list') {
        const before = room;
        if (!empty.has(node)) node.items.forEach(open);
        if (room === before) empty.add(node);
      } else if (node.type === 'range') {
        const { from, step, count } = measure(scope, node);
        for (let index = 0; index < count; index++)
          take({ type: 'number', value: from + index * step, span: node.span });
      } else {
        take(node.type === 'number' ? { ...node, span: written.span } : node);
      }
    });
  open(list);
}

/** A list of one number for each process, which a message calls a `noun`. */
export function oneForEach(scope: Scope, list: ValueNode, noun: string, read: (item: ValueNode) => number): number[] {
  const [length, n] = [lengthOf(scope, list), scope.network?.n];
  if (n === undefined) throw new Refusal();
  if (length !== n) {
    // A lone item is more likely a slip of its own.
    if (length === 1) eachItem(scope, list, read);
    const processes = counted(n, 'process', 'processes');
    throw refusal(list.span, `The list has ${counted(length, noun)}, but the network has ${processes}.`);
  }
  const numbers: number[] = [];
  eachItem(scope, list, (item) => numbers.push(read(item)));
  return numbers;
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
