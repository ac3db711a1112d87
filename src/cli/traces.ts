import { readTraceFile } from '../jobs/read-trace';
import { runScenario } from '../jobs/run';
import { traceScenario } from '../jobs/trace';
import type { Scenario } from '../model/scenario';
import type { Trace } from '../model/trace';
import { encodeTraceFile, type TraceFile } from '../model/trace-file';
import { counted, listed } from '../model/wording';
import { replaceFile } from './files';
import { printable } from './sources';

export function onlyScenario<Named extends { name: string }>(purpose: string, scenarios: Named[]): Named {
  if (scenarios.length === 1) return scenarios[0];
  const names = listed(
    scenarios.map(({ name }) => `"${name}"`),
    'or',
  );
  throw new Error(
    printable(
      `${purpose} takes one scenario${scenarios.length === 0 ? ', and there is none' : `: choose ${names} with --scenario`}`,
    ),
  );
}

export function recordedTrace(scenario: Scenario): Trace {
  const tracing = traceScenario(scenario);
  if (tracing.state === 'recorded') return tracing.trace;
  throw new Error(`the run has no trace. ${tracing.state === 'absent' ? tracing.reason : ''}`);
}

export function writeTrace(path: string, scenario: Scenario, result = runScenario(scenario)): void {
  const trace = recordedTrace(scenario);
  replaceFile(path, encodeTraceFile({ result, trace, header: {} }));
  if (trace.steps.time.length >= result.events) return;
  process.stderr.write(
    `elect: ${path} holds the whole result, and the first ${counted(trace.steps.time.length, 'step')}.\n`,
  );
}

export function readTrace(path: string): TraceFile {
  const file = readTraceFile(path);
  if ('refusal' in file) throw new Error(printable(`${path}: ${file.refusal}`));
  return file;
}
