import { reelects } from '../model/algorithm';
import { HELPER_ID, type Election } from '../model/election';
import { ASLEEP, DEAD, LEADER, LOST, STATUSES, type Observed } from '../model/process';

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
  private positionsById: Map<number, number> | undefined = undefined;

  /** It takes over the memory of `spare`, which must be of the same size and not be used again. */
  constructor({ ids, wakeups, protocol, faults: { formerLeader } }: Election, spare?: Population) {
    const { length } = ids;
    this.size = ids[length - 1] === HELPER_ID ? length - 1 : length;
    this.ids = ids;
    const initiators = (this.initiators = spare?.initiators ?? new Uint8Array(length));
    const statuses = (this.statuses = spare?.statuses ?? new Uint8Array(length));
    const leaders = (this.leaders = spare?.leaders ?? new Array<number>(length));
    const rounds = (this.rounds = spare?.rounds ?? new Int32Array(length));
    this.states = spare?.states ?? new Array<object>(length);
    const remembered = formerLeader !== undefined && reelects(protocol) ? ids[formerLeader] : NOBODY;
    // For a small network one loop is quicker than a call to fill each column.
    for (let position = 0; position < length; position++) {
      initiators[position] = rounds[position] = 0;
      statuses[position] = position < this.size ? ASLEEP : LOST;
      leaders[position] = remembered;
    }
    for (const { processes } of wakeups) {
      for (let index = 0; index < processes.length; index++) initiators[processes[index]] = 1;
    }
    if (formerLeader !== undefined) statuses[formerLeader] = LEADER;
  }

  positionOf(id: number): number | undefined {
    if (this.positionsById === undefined) {
      this.positionsById = new Map();
      for (let position = 0; position < this.size; position++) this.positionsById.set(this.ids[position], position);
    }
    return this.positionsById.get(id);
  }

  where(holds: (status: number, position: number) => boolean): number[] {
    const positions: number[] = [];
    for (let position = 0; position < this.size; position++) {
      if (holds(this.statuses[position], position)) positions.push(position);
    }
    return positions;
  }

  /** The live processes that name a dead leader, or none. */
  orphans(): number[] {
    return this.where((status, position) => {
      if (status === DEAD) return false;
      const leader = this.positionOf(this.leaders[position]);
      return leader === undefined || this.statuses[leader] === DEAD;
    });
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
