import type { Study } from '../../model/study';
import { rehearsalOf } from '../modules/faults';
import { Preparation } from '../setup';
import type { Block, BlockResult } from './block';
import { emptyTally, mergeTallies, type Tally } from './tally';

/** About this many channels' worth of runs make a block: long enough to be worth sending, short enough to share out. */
const BLOCK_CHANNELS = 1 << 16;
const MOST_IN_BLOCK = 2048;
const LEAST_BLOCKS = 8;

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Wherever blocks are run: here, or in a pool of threads. */
export interface Executor {
  /** How many blocks it can usefully be given at once. */
  width: number;
  run(block: Block): Promise<BlockResult>;
}

export interface SweepOptions {
  shard?: Shard;
  /** Ends the sweep early. What has finished is kept. */
  signal?: AbortSignal;
  /** Called after each block, in the order of the runs. */
  onBlock?(tallies: readonly Tally[], runs: number): void;
  /** Asks for a row for each run, and gets them in order. */
  onRows?(point: number, rows: string[]): void;
}

/** How a study's runs fall into blocks. It depends on the study alone, so every core and shard agrees on it. */
export class Schedule {
  readonly preparations: Preparation[];

  constructor(readonly study: Study) {
    this.preparations = study.points.map((scenario) => new Preparation(scenario));
  }

  /** The runs times their channels: a rough measure of the work. */
  get weight(): number {
    return this.preparations.reduce((sum, { runs, facts }) => sum + runs * (facts.channels + facts.n), 0);
  }

  get runs(): number {
    return this.preparations.reduce((sum, { runs }) => sum + runs, 0);
  }

  runsIn(shard: Shard | undefined): number {
    if (shard === undefined) return this.runs;
    let runs = 0;
    for (const { count } of this.blocks(shard)) runs += count;
    return runs;
  }

  *blocks(shard?: Shard): Generator<Omit<Block, 'wantsRows'> & { point: number }> {
    let number = 0;
    for (const [point, { scenario, runs, facts }] of this.preparations.entries()) {
      const fitting = Math.floor(BLOCK_CHANNELS / (facts.channels + facts.n) / (scenario.search ? 256 : 1));
      const size = Math.max(1, Math.min(fitting, MOST_IN_BLOCK, Math.ceil(runs / LEAST_BLOCKS)));
      for (let from = 0; from < runs; from += size) {
        const isOurs = shard === undefined || number++ % shard.count === shard.index - 1;
        if (isOurs) yield { scenario, point, from, count: Math.min(size, runs - from) };
      }
    }
  }
}

/** A tally for each point. Results are taken in order from a short window of blocks, so memory does not grow with the runs. */
export async function sweep(
  schedule: Schedule,
  executor: Executor,
  { shard, signal, onBlock, onRows }: SweepOptions = {},
): Promise<Tally[]> {
  const tallies = schedule.study.points.map(emptyTally);
  const blocks = schedule.blocks(shard);
  const window: { point: number; result: Promise<BlockResult> }[] = [];
  let cancel = (): void => undefined;
  let runs = 0;
  signal?.addEventListener('abort', () => cancel(), { once: true });

  while (!signal?.aborted) {
    for (let next; window.length < executor.width && !(next = blocks.next()).done;) {
      const { point, ...block } = next.value;
      const { algorithm, search } = block.scenario;
      // A search makes its own checks.
      const rehearses = block.from === 0 && algorithm.module !== undefined && !search;
      const rehearsal = rehearses ? rehearsalOf(schedule.preparations[point].setUp().election) : undefined;
      const result = executor.run({ ...block, wantsRows: onRows !== undefined, rehearsal });
      // It is awaited in its turn, or abandoned.
      result.catch(() => undefined);
      window.push({ point, result });
    }
    const oldest = window.shift();
    if (oldest === undefined) break;
    const done = await new Promise<BlockResult | undefined>((resolve, reject) => {
      cancel = () => resolve(undefined);
      oldest.result.then(resolve, reject);
    });
    if (done === undefined) break;
    tallies[oldest.point] = mergeTallies(tallies[oldest.point], done.tally);
    onRows?.(oldest.point, done.rows);
    onBlock?.(tallies, (runs += done.tally.runs));
    if (done.tally.error !== undefined) break;
  }
  return tallies;
}
