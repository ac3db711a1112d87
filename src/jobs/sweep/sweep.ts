import type { Study } from '../../model/study';
import { rehearsalOf } from '../modules/faults';
import { Preparation, setUp } from '../setup';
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

type Stint = Pick<Block, 'scenario' | 'from' | 'count'> & { point: number };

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

  *blocks(shard?: Shard): Generator<Stint> {
    let number = 0;
    for (const [point, { scenario, runs, facts }] of this.preparations.entries()) {
      const fitting = Math.floor(BLOCK_CHANNELS / (facts.channels + facts.n) / (scenario.search ? 256 : 1));
      const size = Math.max(1, Math.min(fitting, MOST_IN_BLOCK, Math.ceil(runs / LEAST_BLOCKS)));
      for (const block of divided({ scenario, point, from: 0, count: runs }, size)) {
        if (shard === undefined || number++ % shard.count === shard.index - 1) yield block;
      }
    }
  }
}

function* divided({ from, count, ...rest }: Stint, size: number): Generator<Stint> {
  for (let done = 0; done < count; done += size)
    yield { ...rest, from: from + done, count: Math.min(size, count - done) };
}

/** A tally for each point. Results are taken in order from a short window of blocks, so memory does not grow with the runs. */
export async function sweep(
  schedule: Schedule,
  executor: Executor,
  { shard, signal, onBlock, onRows }: SweepOptions = {},
): Promise<Tally[]> {
  const tallies = schedule.study.points.map(emptyTally);
  const blocks = schedule.blocks(shard);
  const window: (Stint & { result?: Promise<BlockResult> })[] = [];
  let runs = 0;

  function start({ scenario, from, count }: Stint): Promise<BlockResult> {
    // A search makes its own checks.
    const rehearses = from === 0 && scenario.algorithm.module !== undefined && !scenario.search;
    const rehearsal = rehearses ? rehearsalOf(setUp(scenario).election) : undefined;
    const result = executor.run({ scenario, from, count, wantsRows: onRows !== undefined, rehearsal });
    // It is awaited in its turn, or abandoned.
    result.catch(() => undefined);
    return result;
  }

  while (!signal?.aborted) {
    for (let next; window.length < executor.width && !(next = blocks.next()).done;) window.push(next.value);
    for (const block of window.slice(0, executor.width)) block.result ??= start(block);
    const oldest = window.shift();
    const done = oldest?.result && (await unlessAborted(oldest.result, signal));
    if (oldest === undefined || done === undefined) break;
    const { scenario, point, from, count } = oldest;
    const { tally, rows } = done;
    tallies[point] = mergeTallies(tallies[point], tally);
    onRows?.(point, rows);
    onBlock?.(tallies, (runs += tally.runs));
    if (tally.error !== undefined) break;
    // What a block has left undone is as slow as what it did.
    window.unshift(...divided({ scenario, point, from: from + tally.runs, count: count - tally.runs }, tally.runs));
  }
  return tallies;
}

function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = () => resolve(undefined);
    signal?.addEventListener('abort', cancel);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', cancel));
  });
}
