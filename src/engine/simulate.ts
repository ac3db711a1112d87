import { practicalLongestDelay } from '../model/delay';
import type { Election } from '../model/election';
import type { Findings } from '../model/result';
import type { Trace } from '../model/trace';
import { SendingOrder } from './agenda/sending-order';
import { TimeOrder } from './agenda/time-order';
import { Recorder, type Capacity } from './recording/recorder';
import { Simulation, type OnProgress } from './simulation';

/** Runs and judges one election. The findings are those of the clock's order, however the engine came by them. */
export function simulate(election: Election, onProgress?: OnProgress): Findings {
  if (orderIsImmaterial(election)) {
    const simulation = new Simulation(election, new SendingOrder(election.network.size), onProgress);
    const findings = simulation.run();
    // Only the clock can tell whether two reigns overlap, when a violation shows, or where a limit cuts.
    if (findings.verdict === 'ok' && simulation.judge.wins === 1) return findings;
  }
  return byTheClock(election, onProgress).run();
}

/** Runs an election for as long as its trace has room. The findings are of that much of the run. */
export function record(election: Election, capacity: Capacity): { findings: Findings; trace: Trace } {
  const simulation = byTheClock(election);
  const recorder = new Recorder(election, simulation.population, capacity);
  const findings = simulation.run(recorder);
  return { findings, trace: recorder.trace(findings.limit === null) };
}

function byTheClock(election: Election, onProgress?: OnProgress): Simulation {
  const agenda = new TimeOrder(election.network.size, practicalLongestDelay(election.delay));
  return new Simulation(election, agenda, onProgress);
}

/**
 * Where each process hears one FIFO channel and nothing else, it meets the same messages at the same times whichever
 * process the engine serves first.
 */
function orderIsImmaterial({ protocol, fifo, wakeups }: Election): boolean {
  const onlyMessages = protocol.timeout === undefined && protocol.invariant === undefined && wakeups.length === 1;
  return protocol.needs.network === 'ring' && fifo && onlyMessages;
}
