import type { Violation } from '../../model/result';
import { STATUS_VARIABLE, type TraceSetting } from '../../model/trace/trace';
import type { Emphasis, Frame, SnapshotDetail, TraceOutline } from '../../model/trace/view/view';
import type { NetworkFigure } from '../network-figure';

/** More darts than this tell the eye nothing new. */
const MOST_MESSAGES = 1500;

/** What the painters of one position share. */
export interface Scene {
  figure: NetworkFigure;
  outline: TraceOutline;
  frame: Frame;
  emphasis: Emphasis;
}

/** The index of the algorithm's variable that a display hint names, or −1. */
export function displayed({ variables, display }: TraceSetting, hint: keyof TraceSetting['display']): number {
  return variables.findIndex(({ name, owner }) => owner === 'algorithm' && name === display[hint]);
}

export function timersOf({ variables }: TraceSetting): number[] {
  return variables.flatMap(({ owner }, index) => (owner === 'timer' ? [index] : []));
}

/** As much of a snapshot as the painters use. */
export function drawnDetail(setting: TraceSetting): SnapshotDetail {
  const hinted = (['badge', 'arrow', 'colour'] as const).map((hint) => displayed(setting, hint));
  return { variables: [STATUS_VARIABLE, ...hinted, ...timersOf(setting)], messages: MOST_MESSAGES };
}

/** By position, the sides of the partition that holds after this many steps. */
export function sidesAt({ partitions }: TraceSetting, position: number): number[] | null {
  return partitions.findLast(({ step }) => step < position)?.sides ?? null;
}

/** The processes that the violations so far have named. */
export function culpritsAt(violations: Violation[], position: number): number[] {
  return violations.flatMap(({ step, processes }) => (step <= position ? processes : []));
}
