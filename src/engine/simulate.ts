import type { Election } from '../model/election';
import type { Findings } from '../model/result';
import type { Trace } from '../model/trace';
import { needsAdversity } from './faults/adversity';
import { Recorder, type Capacity } from './recording/recorder';
import { Simulation } from './simulation';
import type { OnProgress } from './timeline';

/** Runs and judges elections one after another, each in the memory of the one before. */
export class Simulator {
  private last: Simulation | undefined;

  constructor(private readonly onProgress?: OnProgress) {}

  /** The findings are those of the clock's order, however the engine came by them. */
  run(election: Election): Findings {
    if (orderIsImmaterial(election)) {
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

/** Runs an election for as long as its trace has room. The findings are of that much of the run. */
export function record(election: Election, capacity: Capacity): { findings: Findings; trace: Trace } {
  const simulation = new Simulation(election, 'time');
  const recorder = new Recorder(election, simulation.population, capacity);
  const findings = simulation.run(recorder);
  const trace = recorder.trace(findings.cutShort === null);
  if (simulation.steersman !== undefined) trace.steering = simulation.steersman.kept;
  if (election.script?.untimed) {
    // Messages that take no time would all be drawn at one instant.
    trace.setting.untimed = true;
    trace.steps.time = trace.steps.time.map((_, step) => step + 1);
    trace.factors = [];
  }
  return { findings, trace };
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
