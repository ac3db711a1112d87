import { draw, streamKey } from '../../model/random';
import type { Cause } from '../../model/trace/trace';
import type { Delivery } from '../agenda/agenda';
import type { Stage } from './stage';

/** Decides which messages the network loses: at random, or because a partition lies in their way. */
export class Links {
  /** By position. Processes hear each other where theirs are equal. Absent while the network is whole. */
  private sides: Int32Array | undefined = undefined;
  /** By ticket. A message is doomed when it is sent, and vanishes when it would have arrived. */
  private readonly doomed = new Map<number, Cause>();
  private readonly key: number;

  constructor(private readonly stage: Stage) {
    this.key = streamKey(stage.election.seed, 'loss');
  }

  sending(sender: number, end: number, ticket: number): void {
    const { election, channels, timeline } = this.stage;
    const { loss, until = Infinity } = election.faults;
    if (this.isCut(sender, end)) this.doomed.set(ticket, 'cut');
    else if (loss > 0 && timeline.now <= until && draw(this.key, end, channels.sentOn(end)) < loss) {
      this.doomed.set(ticket, 'loss');
    }
  }

  /** Why the message does not arrive, if it does not. */
  fate({ ticket, receiver, port }: Delivery): Cause | undefined {
    const doom = this.doomed.size === 0 ? undefined : this.doomed.get(ticket);
    if (doom !== undefined) {
      this.doomed.delete(ticket);
      return doom;
    }
    const { firstEnd } = this.stage.election.network;
    return this.sides !== undefined && this.isCut(receiver, firstEnd[receiver] + port) ? 'cut' : undefined;
  }

  /** Cuts these off from the rest. Earlier cuts stay. */
  partition(positions: number[]): void {
    const sides = this.sides?.slice() ?? new Int32Array(this.stage.election.network.size);
    const firstNew = sides.reduce((most, side) => Math.max(most, side), 0) + 1;
    const renamed = new Map<number, number>();
    for (const position of positions) {
      const side = renamed.get(sides[position]) ?? firstNew + renamed.size;
      renamed.set(sides[position], side);
      sides[position] = side;
    }
    this.change('partition', sides);
  }

  heal(): void {
    this.change('heal', undefined);
  }

  private change(cause: Cause, sides: Int32Array | undefined): void {
    const { timeline } = this.stage;
    if (!timeline.beginStep(cause, -1)) return;
    this.sides = sides;
    timeline.observer?.sidesChanged(sides);
    timeline.endStep();
  }

  /** It reads the far side only during a partition, since on a large network that waits for memory. */
  private isCut(position: number, end: number): boolean {
    const { sides } = this;
    return sides !== undefined && sides[position] !== sides[this.stage.election.network.peer[end]];
  }
}
