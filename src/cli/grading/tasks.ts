import { loadAlgorithm } from '../../jobs/modules/loaded';
import { standIn } from '../../jobs/override/stand-in';
import { runStudy } from '../../jobs/study';
import { inThisThread } from '../../jobs/sweep/executors';
import { FileProblem } from '../../language/surroundings';
import type { Algorithm } from '../../model/algorithm';
import { locator } from '../../model/source';
import type { Study } from '../../model/study';
import type { StudyResult } from '../../model/sweep-result';
import { tieToParent } from '../lifeline';
import { markOf, type Mark } from '../marks';
import { formatInCode } from '../problems';
import { replayOf, type ReplayRequest } from './replays';

// The process in which one submission runs. `Booth` is the other end.

let submission: { module: string; algorithm: Algorithm } | undefined;
let last: { study: Study; result: StudyResult } | undefined;

const TASKS = {
  load(module: string): void {
    submission = { module, algorithm: loadAlgorithm(module) };
  },

  /** With no module loaded, the study's own algorithm runs. */
  async run(given: { study: Study; path: string; text: string }): Promise<{ mark: Mark; notes: string[] }> {
    last = undefined;
    const { study, notes } = submission
      ? standIn(given.study, submission.module, submission.algorithm)
      : { study: given.study, notes: [] };
    last = { study, result: await runStudy(study, { executorFor: async () => inThisThread() }) };
    return { mark: markOf(last.result, { path: given.path, locate: locator(given.text) }), notes };
  },

  replay: (request: ReplayRequest) => last && replayOf(last.study, last.result, request),
};

export type Tasks = typeof TASKS;

export type Reply = { value: unknown } | { problem: string };

export function serve(parent: number, mostBytes: number): void {
  tieToParent({ parent, mostBytes });
  // A terminal sends Ctrl-C here too, and the parent would take that death for the submission's doing.
  process.on('SIGINT', () => undefined);
  const send = process.send?.bind(process) as (reply: Reply) => void;
  delete process.send;
  process.on('message', async ({ task, given }: { task: keyof Tasks; given: never }) => {
    try {
      send({ value: await TASKS[task](given) });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      send({ problem: error instanceof FileProblem && error.inCode ? formatInCode(error.inCode, message) : message });
    }
  });
  send({ value: 'ready' });
}
