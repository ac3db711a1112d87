import { reelects } from '../model/algorithm';
import { HELPER_ID, type Election } from '../model/election';
import { LEADER, LOST, STATUSES, type Observed } from '../model/process';

export const NOBODY = -1;

/** The variables of all processes, in columns by position. */
export class Population {
  /** The number of processes. An algorithm's helper comes after them in each column, and is not judged. */
  readonly size: number;
  readonly ids: readonly number[];
  readonly initiators: Uint8Array;
  readonly statuses: Uint8Array;
  /** The ID that each believes to lead, or `NOBODY`. */
  readonly leaders: number[];
  readonly rounds: Int32Array;
  readonly states: object[];
  private positionsById: Map<number, number> | undefined;

  constructor({ ids, wakeups, protocol, faults: { formerLeader } }: Election) {
    this.size = ids[ids.length - 1] === HELPER_ID ? ids.length - 1 : ids.length;
    this.ids = ids;
    this.initiators = new Uint8Array(ids.length);
    for (const { processes } of wakeups) {
      for (let index = 0; index < processes.length; index++) this.initiators[processes[index]] = 1;
    }
    this.statuses = new Uint8Array(ids.length).fill(LOST, this.size);
    const isRemembered = formerLeader !== undefined && reelects(protocol);
    this.leaders = new Array<number>(ids.length).fill(isRemembered ? ids[formerLeader] : NOBODY);
    this.rounds = new Int32Array(ids.length);
    this.states = new Array<object>(ids.length);
    if (formerLeader !== undefined) this.statuses[formerLeader] = LEADER;
  }

  positionOf(id: number): number | undefined {
    this.positionsById ??= new Map(this.ids.slice(0, this.size).map((known, position) => [known, position]));
    return this.positionsById.get(id);
  }

  where(holds: (status: number, position: number) => boolean): number[] {
    const positions: number[] = [];
    for (let position = 0; position < this.size; position++) {
      if (holds(this.statuses[position], position)) positions.push(position);
    }
    return positions;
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
