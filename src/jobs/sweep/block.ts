import { Simulator } from '../../engine/simulate';
import type { OnProgress } from '../../engine/timeline';
import type { Scenario } from '../../model/scenario';
import { located, runAfter, type Rehearsal } from '../modules/faults';
import type { Preparation } from '../setup';
import { inputOf, rowOf } from './rows';
import { Scorer } from './scorer';
import { searchRun } from './search-run';
import type { Tally } from './tally';

/** A block is handed back once its runs that never end have taken this many events, so that they are reported soon. */
const PATIENCE = 2_000_000;

/** Consecutive runs of one point: the unit of work for a core or a shard. */
export interface Block {
  scenario: Scenario;
  from: number;
  count: number;
  wantsRows: boolean;
  /** Of its first run, where that has had one. */
  rehearsal?: Rehearsal;
}

export interface BlockResult {
  /** Of the block's first runs, which need not be all. */
  tally: Tally;
  /** A line of CSV for each run, without the columns that say which point it is of. */
  rows: string[];
}

/** It stops at a fault in the algorithm's code, which the next run would only meet again. */
export function runBlock(
  preparation: Preparation,
  { from, count, wantsRows, rehearsal }: Omit<Block, 'scenario'>,
  onProgress?: OnProgress,
): BlockResult {
  const { scenario } = preparation;
  const scorer = new Scorer(preparation);
  const simulator = new Simulator(onProgress);
  const rows: string[] = [];
  let wasted = 0;
  for (let run = from; run < from + count && wasted < PATIENCE && scorer.tally.error === undefined; run++) {
    const setup = preparation.setUp(run);
    scorer.tally.runs++;
    if (scenario.search) {
      const row = searchRun(scenario, setup, run, scorer, onProgress);
      if (wantsRows) rows.push(rowOf(inputOf(scenario, setup), row));
      continue;
    }
    const findings =
      rehearsal && run === from ? runAfter(rehearsal, setup.election, simulator) : simulator.run(setup.election);
    const { violations, cutShort, error } = findings;
    if (violations.length > 0) scorer.violated(violations.map((violation) => ({ ...violation, first: { run } })));
    if (cutShort === null) scorer.measure({ setup, findings }, run);
    else {
      scorer.cutShort({ run }, cutShort, violations.length > 0, error);
      wasted += findings.events;
    }
    if (wantsRows) rows.push(rowOf(inputOf(scenario, setup), findings));
  }
  const tally = scorer.fold();
  if (tally.error !== undefined) tally.error = located(tally.error, scenario.algorithm);
  return { tally, rows };
}
