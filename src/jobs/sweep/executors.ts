import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { serialize } from 'node:v8';
import type { OnProgress } from '../../engine/timeline';
import type { Scenario } from '../../model/scenario';
import { interruptibly } from '../interruption';
import { Preparation } from '../setup';
import { runBlock } from './block';
import type { Executor, Schedule } from './sweep';
import type { SharedScenario } from './worker';

/** Below this weight a study is over before threads would have started. */
const WORTH_THREADS = 200_000;
/** Blocks in hand for each thread, so that one slow block does not leave the others idle. */
const LOOKAHEAD = 8;

export function inThisThread(onProgress?: OnProgress): Executor {
  const prepared = keepingLast((scenario) => new Preparation(scenario));
  // Giving way between blocks lets a signal or a message in.
  return {
    width: 1,
    run: (block) => nextTurn().then(() => interruptibly(() => runBlock(prepared(block.scenario), block, onProgress))),
  };
}

/** The cores of this machine. Threads start when a study first needs them, and serve the later ones too. */
export class Cores {
  private pool: (Executor & { close(): Promise<void> }) | undefined;

  constructor(private readonly jobs = availableParallelism()) {}

  /** `onProgress` hears of events or states within a run, where that is done in this thread. */
  async executorFor({ runs, weight, study }: Schedule, onProgress?: OnProgress): Promise<Executor> {
    const isSlight = !study.points[0].search && weight < WORTH_THREADS;
    if (runs === 1 || (isSlight && this.pool === undefined)) return inThisThread(onProgress);
    if (this.pool === undefined) {
      const { Piscina } = await import('piscina');
      const threads = new Piscina({
        filename: join(__dirname, 'sweep-worker.js'),
        minThreads: this.jobs,
        maxThreads: this.jobs,
        recordTiming: false,
        // Results are taken in order, so a block that is passed over would hold up all those after it.
        stricterFIFO: true,
      });
      // Piscina takes the answer to an abandoned block for an error.
      const close = () => threads.on('error', () => undefined).destroy();
      let ids = 0;
      const shared = keepingLast((scenario) => share(scenario, ids++));
      this.pool = {
        width: LOOKAHEAD * this.jobs,
        run: (block) => threads.run({ ...block, scenario: shared(block.scenario) }),
        close,
      };
    }
    return this.pool;
  }

  /** Abandons whatever is still running. */
  async close(): Promise<void> {
    await this.pool?.close();
    this.pool = undefined;
  }
}

/** Blocks come point by point, so what is made for one serves the next. */
function keepingLast<Made>(make: (scenario: Scenario) => Made): (scenario: Scenario) => Made {
  let last: { scenario: Scenario; made: Made } | undefined;
  return (scenario) => {
    if (last?.scenario !== scenario) last = { scenario, made: make(scenario) };
    return last.made;
  };
}

function share(scenario: Scenario, id: number): SharedScenario {
  const serialised = serialize(scenario);
  const bytes = new Uint8Array(new SharedArrayBuffer(serialised.length));
  bytes.set(serialised);
  return { id, bytes };
}
