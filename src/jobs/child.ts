import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { isError, locator } from '../model/source';
import { TraceReader } from '../model/trace-reader';
import type { FromChild, JobOrder, ToChild } from '../protocol/job';
import { answer, type Problem } from '../protocol/panel';
import { planJob } from './plan';
import { runScenario } from './run';
import { traceScenario } from './trace';

const PROGRESS_GAP_MS = 100;

/** By run. The traces stay here, so that neither their size nor a slow question can hold up the editor. */
const readers: TraceReader[] = [];
let lastProgress = -Infinity;

/** Settles once the message has left. A long one would otherwise wait for the end of the next run. */
function send(message: FromChild): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

async function work(order: JobOrder): Promise<void> {
  const { scenarios, diagnostics, refusal } = planJob(order);
  const locate = locator(order.text);
  const problems: Problem[] = diagnostics
    .filter(isError)
    .map(({ message, span }) => ({ message, place: { ...locate(span.start), span } }));
  if (refusal !== undefined) problems.push({ message: refusal });
  if (problems.length > 0) return send({ type: 'refused', problems });

  await send({ type: 'finished', results: scenarios.map(runWithProgress) });
  for (const [run, scenario] of scenarios.entries()) {
    await record(run, scenario);
    // Questions about the traces so far get their turn.
    await nextTurn();
  }
}

function runWithProgress(scenario: Scenario): RunResult {
  const report = (events: number) => {
    if (performance.now() - lastProgress < PROGRESS_GAP_MS) return;
    lastProgress = performance.now();
    void send({ type: 'progress', scenario: scenario.name, events });
  };
  report(0);
  return runScenario(scenario, report);
}

function record(run: number, scenario: Scenario): Promise<void> {
  const tracing = traceScenario(scenario);
  if (tracing.state !== 'recorded') return send({ type: 'traced', run, tracing });
  readers[run] = new TraceReader(tracing.trace);
  return send({ type: 'traced', run, tracing: { state: 'recorded', trace: readers[run].outline() } });
}

new Worker(join(__dirname, 'child-watchdog.js')).unref();

process.on('uncaughtException', (error) => {
  void send({ type: 'crashed', message: error.message }).then(() => process.exit(1));
});

process.on('message', (message: ToChild) => {
  if (message.type === 'run') void work(message.order);
  else void send({ type: 'answer', ticket: message.ticket, answer: answer(readers[message.run], message.question) });
});
