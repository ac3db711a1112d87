import { RECEIVES, type Network } from '../model/network';

/** Finds a process's ends. Where the network allows, that takes no read of memory, which on a large one is most of a send. */
export class Ends {
  /** No arc points at any of them. */
  readonly allSend: boolean;
  private readonly firstEnd: Int32Array;
  /** 0 unless all processes have as many. */
  private readonly each: number;

  constructor({ size, firstEnd, flow }: Network) {
    let regular = 0;
    while (regular < size && firstEnd[regular + 1] - firstEnd[regular] === firstEnd[1]) regular++;
    this.allSend = !flow.includes(RECEIVES);
    this.firstEnd = firstEnd;
    this.each = regular === size ? firstEnd[1] : 0;
  }

  firstOf(position: number): number {
    return this.each > 0 ? Math.imul(position, this.each) : this.firstEnd[position];
  }

  countAt(position: number): number {
    return this.each > 0 ? this.each : this.firstEnd[position + 1] - this.firstEnd[position];
  }
}
