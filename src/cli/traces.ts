import { readFileSync, statSync } from 'node:fs';
import { traceScenario } from '../jobs/trace';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import type { Trace } from '../model/trace';
import { decodeTraceFile, encodeTraceFile, MOST_TRACE_BYTES, TOO_LARGE, type TraceFile } from '../model/trace-file';
import { counted, listed } from '../model/wording';
import { reasonFor, replaceFile } from './files';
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

export function writeTrace(path: string, result: RunResult, trace: Trace): void {
  replaceFile(path, encodeTraceFile({ result, trace, header: {} }));
  if (trace.steps.time.length >= result.events) return;
  process.stderr.write(
    `elect: ${path} holds the whole result, and the first ${counted(trace.steps.time.length, 'step')}.\n`,
  );
}

export function readTrace(path: string): TraceFile {
  let file: ReturnType<typeof decodeTraceFile>;
  try {
    file = statSync(path).size > MOST_TRACE_BYTES ? { refusal: TOO_LARGE } : decodeTraceFile(readFileSync(path));
  } catch (error) {
    file = { refusal: `Cannot read the file: ${reasonFor(error)}.` };
  }
  if ('refusal' in file) throw new Error(printable(`${path}: ${file.refusal}`));
  return file;
}
