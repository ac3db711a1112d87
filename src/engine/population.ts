import type { Election } from '../model/election';
import { STATUSES, type Observed } from '../model/process';

export const NOBODY = -1;

/** The variables of all processes, in columns by position. */
export class Population {
  readonly ids: readonly number[];
  readonly initiators: Uint8Array;
  readonly statuses: Uint8Array;
  /** The ID that each believes to lead, or `NOBODY`. */
  readonly leaders: number[];
  readonly rounds: Int32Array;
  readonly states: object[];

  constructor({ ids, wakeups }: Election) {
    this.ids = ids;
    this.initiators = new Uint8Array(ids.length);
    for (const { processes } of wakeups) for (const position of processes) this.initiators[position] = 1;
    this.statuses = new Uint8Array(ids.length);
    this.leaders = new Array<number>(ids.length).fill(NOBODY);
    this.rounds = new Int32Array(ids.length);
    this.states = new Array<object>(ids.length);
  }

  get size(): number {
    return this.ids.length;
  }

  observe(position: number): Observed {
    const leader = this.leaders[position];
    return {
      id: this.ids[position],
      status: STATUSES[this.statuses[position]],
      leader: leader === NOBODY ? undefined : leader,
      state: this.states[position],
    };
  }
}
