import { getHeapStatistics } from 'node:v8';
import { AlgorithmError } from '../../engine/algorithm-error';

/** docs/own-algorithms.md lists these. */
export const PATIENCE_MS = 3000;
const MOST_GROWTH = 512 * 2 ** 20;
/** A failed run is repeated for its trace, which need not wait as long again. */
export const SECOND_PATIENCE_MS = 200;
/** Weighing the heap costs too much to do at every call. */
const WEIGHING_GAP_MS = 2;

/** What is known of one pass through a long loop. */
interface Watch {
  began: number;
  weighed: number;
  leastWeight: number;
}

/** What the code of one file calls, once it is instrumented. */
export class Guards {
  readonly Math = {
    random(): never {
      throw new AlgorithmError('`Math.random` would make a run that cannot be repeated. Use `process.roll(sides)`.');
    },
  };

  /** By their offsets. */
  private readonly endlessLoops = new Set<number>();

  loop(watch: Watch | undefined, offset: number): Watch {
    const now = performance.now();
    if (watch === undefined) return { began: now, weighed: now, leastWeight: Infinity };
    if (now - watch.weighed < WEIGHING_GAP_MS) return watch;
    watch.weighed = now;

    const { used_heap_size: heap, external_memory: buffers, heap_size_limit: limit } = getHeapStatistics();
    watch.leastWeight = Math.min(watch.leastWeight, heap + buffers);
    if (heap + buffers - watch.leastWeight > Math.min(MOST_GROWTH, limit / 4)) {
      throw new AlgorithmError('This loop keeps taking memory, so it was stopped.');
    }
    if (now - watch.began > (this.endlessLoops.has(offset) ? SECOND_PATIENCE_MS : PATIENCE_MS)) {
      this.endlessLoops.add(offset);
      throw new AlgorithmError(
        `This loop had not ended after ${PATIENCE_MS / 1000} seconds. A handler cannot wait: it must return, and the next message calls it again.`,
      );
    }
    return watch;
  }
}
