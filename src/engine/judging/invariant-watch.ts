import type { Protocol } from '../../model/algorithm';
import { DEAD, type Observed } from '../../model/process';
import type { Population } from '../population';

/** Keeps the list that an invariant reads up to date, so that a step costs it one process and not all of them. */
export class InvariantWatch {
  private live: Observed[] = [];
  /** By position: its place in `live`, or −1. Empty before the first step. */
  private places = new Int32Array(0);
  private isBroken = false;

  constructor(
    private readonly protocol: Protocol,
    private readonly population: Population,
  ) {}

  /** Whether the step that this process has just taken is the first to break the invariant. */
  breaksAt(position: number): boolean {
    if (this.isBroken) return false;
    const { population, places } = this;
    const wasAlive = position < places.length && places[position] >= 0;
    const isAlive = position < population.size && population.statuses[position] !== DEAD;
    if (!wasAlive && !isAlive && places.length > 0) return false;
    const changed =
      wasAlive && isAlive ? (this.live[places[position]] = population.observe(position)) : this.observeAll();
    // One that takes no `changed` reads the whole list anyway, and may sort it in place.
    const live = this.protocol.invariant?.length === 2 ? this.live : this.live.slice();
    return (this.isBroken = this.protocol.invariant?.(live, changed) !== undefined);
  }

  private observeAll(): undefined {
    const { population } = this;
    const positions = population.where((status) => status !== DEAD);
    this.live = positions.map((position) => population.observe(position));
    this.places = new Int32Array(population.size).fill(-1);
    positions.forEach((position, place) => (this.places[position] = place));
  }
}
