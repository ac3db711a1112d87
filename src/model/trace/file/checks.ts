import { degree, type Network } from '../../network';
import { STATUSES } from '../../process';
import type { RunResult } from '../../result';
import { CAUSES, ROUND_VARIABLE, STATUS_VARIABLE, type Trace } from '../trace';
import { isDrop } from '../view/view';

/** Variables times processes: a reader keeps a cell for each. */
const MOST_CELLS = 50_000_000;

/** Names the first part of a saved run that points outside another, where a viewer could fail or never finish. */
export function flawOf({ result, trace }: { result: RunResult; trace: Trace }): string | undefined {
  const { setting, steps, messages, cells, shapes, constants, changes, initial, factors } = trace;
  const { network, underlay = network, variables } = setting;
  const { size } = network;
  const { length } = steps.time;
  const isCell = (cell: number) => ~cell < constants.length;
  const fits = (variable: number, cell: number) =>
    variable === STATUS_VARIABLE ? within(cell, STATUSES.length) : variable < variables.length && isCell(cell);

  function stepFits(step: number): boolean {
    const [process, subject, cause] = [steps.process[step], steps.subject[step], CAUSES[steps.cause[step]]];
    const [firstSent, afterSent] = [steps.firstMessage[step], steps.firstMessage[step + 1]];
    if (cause === undefined || steps.rule[step] > setting.rules.length) return false;
    if (cause === 'partition' || cause === 'heal') {
      const isBare = firstSent === afterSent && steps.firstChange[step] === steps.firstChange[step + 1];
      return process === -1 && subject === -1 && isBare;
    }
    if (!within(process, size)) return false;
    for (let sent = firstSent; sent < afterSent; sent++) {
      if (!within(messages.port[sent], degree(network, process))) return false;
    }
    if (cause === 'timeout') return within(subject, variables.length);
    return cause === 'delivery' || isDrop(cause) ? within(subject, firstSent) : subject === -1;
  }

  const checks: Record<string, () => boolean> = {
    links: () => [network, underlay].every((one) => one.size === size && isSound(one)) && hasItsShape(underlay),
    processes: () => setting.ids.length === size && setting.initiators.length === size && factors.length <= size,
    variables: () =>
      variables.length > ROUND_VARIABLE &&
      variables.length * size <= MOST_CELLS &&
      constants[0] === null &&
      initial.length >= size &&
      initial.every((cell, index) => fits(Math.floor(index / size), cell)),
    changes: () =>
      changes.cell.length === changes.variable.length &&
      changes.cell.every((cell, index) => fits(changes.variable[index], cell)),
    messages: () =>
      messages.port.length === messages.content.length &&
      shapes.every(({ kind }) => setting.kinds.includes(kind)) &&
      cells.every(isCell) &&
      messages.content.every(
        (at) => within(cells[at], shapes.length) && at + shapes[cells[at]].fields.length < cells.length,
      ),
    steps: () =>
      [steps.process, steps.cause, steps.rule, steps.subject].every((column) => column.length === length) &&
      divides(steps.firstMessage, length, messages.port.length) &&
      divides(steps.firstChange, length, changes.cell.length) &&
      steps.time.every((time, step) => time >= 0 && time < Infinity && stepFits(step)),
    partitions: () => setting.partitions.every(({ sides }) => sides === null || sides.length === size),
    violations: () => result.violations.every(({ processes }) => processes.every((process) => process < size)),
  };
  return Object.keys(checks).find((part) => !checks[part]());
}

function within(index: number, length: number): boolean {
  return index >= 0 && index < length;
}

/** Whether a `first…` column shares `total` entries among its rows. */
function divides(first: Int32Array, rows: number, total: number): boolean {
  return (
    first.length === rows + 1 &&
    first[rows] === total &&
    first.every((at, row) => (row === 0 ? at === 0 : at >= first[row - 1]))
  );
}

function isSound(network: Network): boolean {
  const { size, firstEnd, peer, peerPort, flow } = network;
  return (
    divides(firstEnd, size, peer.length) &&
    flow.length === peer.length &&
    peer.every((process, end) => within(process, size) && within(peerPort[end], degree(network, process)))
  );
}

/** The layouts of a line and of a tree walk the links, and count on finding every process and no cycle. */
function hasItsShape({ shape, size, firstEnd, peer }: Network): boolean {
  if (shape.kind !== 'line' && shape.kind !== 'tree') return true;
  const reached = new Set([0]);
  for (const process of reached)
    for (const next of peer.subarray(firstEnd[process], firstEnd[process + 1])) reached.add(next);
  return reached.size === size && peer.length === 2 * (size - 1);
}
