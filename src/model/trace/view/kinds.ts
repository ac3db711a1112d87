import type { Cause, TraceSetting } from '../trace';

export function isHelper({ helper, network }: TraceSetting, process: number): boolean {
  return helper !== undefined && process === network.size - 1;
}

/** Whether the step ends a message's journey without delivering it. */
export function isDrop(cause: Cause | null): boolean {
  return cause === 'loss' || cause === 'cut' || cause === 'undeliverable';
}

/** Whether the step happens to its process. A drop names the intended receiver, who never learns of it. */
export function isOwnStep(cause: Cause): boolean {
  return !isDrop(cause) && cause !== 'partition' && cause !== 'heal';
}

export function isFault(cause: Cause): boolean {
  return !isOwnStep(cause) || cause === 'crash' || cause === 'recovery';
}
