import { readTraceFile } from '../jobs/read-trace';
import { runScenario } from '../jobs/run';
import { traceScenario } from '../jobs/trace';
import type { Scenario } from '../model/scenario';
import type { Trace } from '../model/trace/trace';
import { encodeTraceFile, type TraceFile } from '../model/trace/file/file';
import { counted, listed } from '../model/wording';

export function onlyScenario<Named extends { name: string }>(purpose: string, scenarios: Named[]): Named {
  if (scenarios.length === 1) return scenarios[0];
  const names = listed(
    scenarios.map(({ name }) => `"${name}"`),
    'or',
  );
  throw new Error(
    `${purpose} takes one scenario${scenarios.length === 0 ? ', and there is none' : `: choose ${names} with --scenario`}`,
  );
}

export function recordedTrace(scenario: Scenario): Trace {
  const tracing = traceScenario(scenario);
  if (tracing.state === 'recorded') return tracing.trace;
  throw new Error(`the run has no trace. ${tracing.state === 'absent' ? tracing.reason : ''}`);
}

/** `note` follows the file's name, where the run is too long for it. */
export function traceFileOf(scenario: Scenario, result = runScenario(scenario)): { bytes: Uint8Array; note?: string } {
  const trace = recordedTrace(scenario);
  const { length } = trace.steps.time;
  const note = length < result.events ? `holds the whole result, and the first ${counted(length, 'step')}.` : undefined;
  return { bytes: encodeTraceFile({ result, trace, header: {} }), note };
}

export function readTrace(path: string): TraceFile {
  const file = readTraceFile(path);
  if ('refusal' in file) throw new Error(`${path}: ${file.refusal}`);
  return file;
}
