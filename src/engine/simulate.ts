import type { Election } from '../model/election';
import type { Findings } from '../model/result';
import type { Trace } from '../model/trace';
import { needsAdversity } from './faults/adversity';
import { Recorder, type Capacity } from './recording/recorder';
import { Simulation } from './simulation';
import type { OnProgress } from './timeline';

/** Runs and judges one election. The findings are those of the clock's order, however the engine came by them. */
export function simulate(election: Election, onProgress?: OnProgress): Findings {
  if (orderIsImmaterial(election)) {
    const simulation = new Simulation(election, 'sending', onProgress);
    const findings = simulation.run();
    // Only the clock can tell whether two reigns overlap, when a violation shows, or where a limit cuts.
    if (findings.verdict === 'ok' && simulation.judge.reigns.wins === 1) return findings;
  }
  return new Simulation(election, 'time', onProgress).run();
}

/** Runs an election for as long as its trace has room. The findings are of that much of the run. */
export function record(election: Election, capacity: Capacity): { findings: Findings; trace: Trace } {
  const simulation = new Simulation(election, 'time');
  const recorder = new Recorder(election, simulation.population, capacity);
  const findings = simulation.run(recorder);
  return { findings, trace: recorder.trace(findings.cutShort === null) };
}

/**
 * Where each process hears one FIFO channel and nothing else, it meets the same messages at the same times whichever
 * process the engine serves first.
 */
function orderIsImmaterial(election: Election): boolean {
  const { protocol, fifo, wakeups } = election;
  const onlyMessages = protocol.timeout === undefined && protocol.invariant === undefined && wakeups.length === 1;
  return protocol.needs.network === 'ring' && fifo && onlyMessages && !needsAdversity(election);
}
