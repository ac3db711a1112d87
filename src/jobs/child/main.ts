import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { FileProblem } from '../../language/surroundings';
import type { RunResult } from '../../model/result';
import type { Scenario } from '../../model/scenario';
import { isError, locator } from '../../model/source';
import { isSweep } from '../../model/sweep-result';
import { decodeTraceFile } from '../../model/trace/file/file';
import { TraceReader } from '../../model/trace/reader/reader';
import { encodeAnswer } from '../../protocol/answers';
import type { FromChild, JobOrder, ToChild } from '../../protocol/job';
import { answer, type Move, type Problem } from '../../protocol/panel';
import { afterMove, type LiveRun } from '../adversary';
import { PROGRESS_GAP_MS, runStudies } from './studies';
import { fileOf, type OpenRun } from '../export';
import { useUnsaved } from '../modules/unsaved';
import { readNetworkFile } from '../network-files';
import { planJob } from '../plan';
import { runScenario } from '../run';
import { singleOut } from '../sweep/single-out';
import { traceScenario } from '../trace';

const QUICK_MOVE_MS = 500;

/** By run. The traces stay here, so that neither their size nor a slow question can hold up the editor. */
const runs: (OpenRun | LiveRun)[] = [];
let lastProgress = -Infinity;

/** Settles once the message has left. A long one would otherwise wait for the end of the next run. */
function send(message: FromChild): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

async function work(order: JobOrder): Promise<void> {
  const { studies, diagnostics, refusal } = planJob({ ...order, search: order.goal === 'verify' });
  const locate = locator(order.text);
  const problems: Problem[] = diagnostics
    .filter(isError)
    .map(({ message, span, inCode }) => ({ message, inCode, place: { ...locate(span.start), span } }));
  if (refusal !== undefined) problems.push({ message: refusal });
  if (problems.length > 0) return send({ type: 'refused', problems });

  const { results, remark } = await runStudies(order, studies, send);
  await send({ type: 'finished', results, remark });
  for (const [run, result] of results.entries()) {
    if (!isSweep(result)) await record(run, studies[run].points[0], result);
    // Questions about the traces so far get their turn.
    await nextTurn();
  }
}

function progressOf(scenario: Scenario): (events: number) => void {
  return (events) => {
    if (performance.now() - lastProgress < PROGRESS_GAP_MS) return;
    lastProgress = performance.now();
    void send({ type: 'progress', scenario: scenario.name, events });
  };
}

function record(run: number, scenario: Scenario, result: RunResult): Promise<void> {
  const tracing = traceScenario(scenario);
  if (tracing.state !== 'recorded') return send({ type: 'traced', run, tracing });
  return offer(run, { scenario, result, reader: new TraceReader(tracing.trace) });
}

async function open(bytes: Uint8Array): Promise<void> {
  const file = decodeTraceFile(bytes);
  if ('refusal' in file) return send({ type: 'refused', problems: [{ message: file.refusal }] });
  const { result, trace, header } = file;
  await send({ type: 'finished', results: [result] });
  return offer(0, { result, header, reader: new TraceReader(trace) });
}

function inspect({ run, point, wanted, code }: Extract<ToChild, { type: 'inspect' }>): Promise<void> {
  if (typeof code === 'object') useUnsaved(code.unsaved);
  const scenario = singleOut(point, wanted);
  const [result, tracing] = [runScenario(scenario), traceScenario(scenario)];
  if (tracing.state !== 'recorded') return send({ type: 'moved', run, viewed: { result, tracing } });
  const { reader } = (runs[run] = { scenario, result, reader: new TraceReader(tracing.trace) });
  return send({ type: 'moved', run, viewed: { result, tracing: { state: 'recorded', trace: reader.outline() } } });
}

async function makeMove(run: number, move: Move): Promise<void> {
  const before = runs[run];
  if (before.scenario === undefined) return;
  // A quick run is not worth a report, which would take the picture away for a moment.
  lastProgress = performance.now() + QUICK_MOVE_MS;
  const { result, reader, steered } = (runs[run] = afterMove(
    { ...before, scenario: before.scenario },
    move,
    progressOf(before.scenario),
  ));
  return send({
    type: 'moved',
    run,
    viewed: { result, steered, tracing: { state: 'recorded', trace: reader.outline() } },
  });
}

function offer(run: number, opened: OpenRun | LiveRun): Promise<void> {
  runs[run] = opened;
  return send({ type: 'traced', run, tracing: { state: 'recorded', trace: opened.reader.outline() } });
}

new Worker(join(__dirname, 'child-watchdog.js')).unref();

// Builds the parser, which a spare process then need not do when its job comes.
planJob({ text: 'topology ring(3); algorithm lelann', fileName: 'warm-up' });

process.on('uncaughtException', (error) => {
  // A module's `bounds` and `caution` are called outside any run, so a fault in them ends up here.
  const { message } = error;
  const lastWords: FromChild =
    error instanceof FileProblem
      ? { type: 'refused', problems: [{ message, inCode: error.inCode }] }
      : { type: 'crashed', message };
  void send(lastWords).then(() => process.exit(1));
});

process.on('message', (message: ToChild) => {
  switch (message.type) {
    case 'run':
      return void work(message.order);
    case 'open':
      return void open(message.bytes);
    case 'read':
      return void send({ type: 'read', outcome: readNetworkFile(message.path, message.reading) });
    case 'inspect':
      return void inspect(message);
    case 'move':
      return void makeMove(message.run, message.move);
    case 'export':
      return void send({ type: 'exported', file: fileOf(runs[message.run], message.request) });
    case 'ask':
      return void send({
        type: 'answer',
        ticket: message.ticket,
        answer: encodeAnswer(answer(runs[message.run].reader, message.question)),
      });
  }
});
