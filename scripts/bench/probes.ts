// node probes.js NAME ARGUMENTS: times one piece of work, and prints what it found as JSON.
import { readFileSync, writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { Simulator } from '../../src/engine/simulate';
import { fileOf } from '../../src/jobs/export';
import { loadNetwork } from '../../src/jobs/network-files';
import { runScenario } from '../../src/jobs/run';
import { Preparation } from '../../src/jobs/setup';
import { traceScenario } from '../../src/jobs/trace';
import type { FileFormat } from '../../src/model/imported';
import type { Scenario } from '../../src/model/scenario';
import type { Trace } from '../../src/model/trace/trace';
import { decodeTraceFile } from '../../src/model/trace/file/file';
import { TraceReader } from '../../src/model/trace/reader/reader';
import type { FileRequest } from '../../src/protocol/job';
import { scenarioOf } from './scenario-of';

/** No further run begins after this long. */
const ENOUGH_SECONDS = 1;

/** In seconds. */
export interface Timing {
  clock: number;
  cpu: number;
}

function timing<Found>(work: () => Found): [Timing, Found] {
  const [began, usage] = [performance.now(), process.cpuUsage()];
  const found = work();
  const { user, system } = process.cpuUsage(usage);
  return [{ clock: (performance.now() - began) / 1000, cpu: (user + system) / 1e6 }, found];
}

function traceOf(scenario: Scenario): Trace {
  const tracing = traceScenario(scenario);
  if (tracing.state !== 'recorded') throw new Error('The run has no trace.');
  return tracing.trace;
}

const PROBES = {
  simulate(text: string, runs = 1) {
    const scenario = scenarioOf(text);
    const [time, { messages, events }] = timing(() => {
      if (runs === 1) return runScenario(scenario);
      // As a sweep does it: each run in the network and the memory of the one before.
      const [preparation, simulator] = [new Preparation({ ...scenario, runs }), new Simulator()];
      const totals = { messages: 0, events: 0 };
      const deadline = performance.now() + 1000 * ENOUGH_SECONDS;
      for (let run = 0; run < runs && performance.now() < deadline; run++) {
        const { messages, events } = simulator.run(preparation.setUp(run).election);
        totals.messages += messages;
        totals.events += events;
      }
      return totals;
    });
    return { ...time, messages, events };
  },

  record(text: string) {
    const scenario = scenarioOf(text);
    const [time, { steps, messages, cells, changes, constants }] = timing(() => traceOf(scenario));
    return {
      ...time,
      events: steps.time.length,
      bytes: serialize([steps, messages, cells, changes, constants]).length,
      hasLists: constants.some((value) => typeof value === 'object' && value !== null),
    };
  },

  readNetwork(path: string, format: FileFormat) {
    const [time] = timing(() => loadNetwork(path, { format, part: 'all' }));
    return time;
  },

  export(text: string, request: FileRequest, path: string) {
    const scenario = scenarioOf(text);
    const run = { result: runScenario(scenario), reader: new TraceReader(traceOf(scenario)) };
    const [time, { bytes }] = timing(() => fileOf(run, request));
    writeFileSync(path, bytes);
    return { ...time, bytes: bytes.length };
  },

  openTrace(path: string) {
    const bytes = readFileSync(path);
    const [time] = timing(() => {
      const file = decodeTraceFile(bytes);
      if ('refusal' in file) throw new Error(file.refusal);
      return new TraceReader(file.trace).outline();
    });
    return { ...time, bytes: bytes.length };
  },
};
export type Probes = typeof PROBES;

const [name, given] = process.argv.slice(2);
console.log(JSON.stringify(Reflect.apply(PROBES[name as keyof Probes], PROBES, JSON.parse(given))));
