import type { Election } from '../model/election';
import { spellData } from '../model/plain-data';
import type { Identity } from '../model/process';
import type { Findings } from '../model/result';
import { compacted } from '../model/trace/compaction';
import type { Trace } from '../model/trace/trace';
import { AlgorithmError } from './algorithm-error';
import { needsAdversity } from './faults/adversity';
import { Recorder, type Capacity } from './recording/recorder';
import { Simulation } from './simulation';
import type { OnProgress } from './timeline';

/** Runs and judges elections one after another, each in the memory of the one before. */
export class Simulator {
  private last: Simulation | undefined;

  constructor(private readonly onProgress?: OnProgress) {}

  /** The findings are those of the clock's order, however the engine came by them. */
  run(election: Election, followsClock = false): Findings {
    if (!followsClock && orderIsImmaterial(election)) {
      this.last = new Simulation(election, 'sending', this.onProgress, this.last);
      const findings = this.last.run();
      // Only the clock can tell whether two reigns overlap, when a violation shows, or where a limit cuts.
      if (findings.verdict === 'ok' && this.last.judge.reigns.wins === 1) return findings;
    }
    this.last = new Simulation(election, 'time', this.onProgress, this.last);
    return this.last.run();
  }
}

export function simulate(election: Election, onProgress?: OnProgress): Findings {
  return new Simulator(onProgress).run(election);
}

export interface Recording {
  findings: Findings;
  trace: Trace;
}

/** Runs an election for as long as its trace has room. The findings are of that much of the run. */
export function record(election: Election, capacity: Capacity): Recording {
  const simulation = new Simulation(election.distrusted ? withCheckedStates(election) : election, 'time');
  const recorder = new Recorder(election, simulation.population, capacity);
  const findings = simulation.run(recorder);
  const trace = compacted(recorder.trace(findings.cutShort === null));
  if (simulation.steersman !== undefined) trace.steering = simulation.steersman.kept;
  if (election.script?.untimed) {
    // Messages that take no time would all be drawn at one instant.
    trace.setting.untimed = true;
    trace.steps.time = trace.steps.time.map((_, step) => step + 1);
    trace.factors = [];
  }
  return { findings, trace };
}

/** The recorder checks each later state, but it is made after the first ones. */
function withCheckedStates(election: Election): Election {
  const { protocol } = election;
  const init = (process: Identity): object => {
    const state = protocol.init(process);
    if (spellData(state).startsWith('{')) return state;
    throw new AlgorithmError('`init` must return the variables of a process as an object, even if that is `{}`.');
  };
  return { ...election, protocol: { ...protocol, init } };
}

/**
 * Where each process hears one FIFO channel and nothing else, it meets the same messages at the same times whichever
 * process the engine serves first.
 */
function orderIsImmaterial(election: Election): boolean {
  const { protocol, fifo, wakeups, script } = election;
  const onlyMessages = protocol.timeout === undefined && protocol.invariant === undefined && wakeups.length === 1;
  return protocol.needs.network === 'ring' && fifo && onlyMessages && script === undefined && !needsAdversity(election);
}
