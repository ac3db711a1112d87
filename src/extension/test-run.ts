import { Location, TestMessage, workspace, type TestItem, type TestRun, type Uri } from 'vscode';
import { JobProcess } from '../jobs/child/job-process';
import { failuresOf, type Failure } from '../jobs/failures';
import { locator } from '../model/source';
import type { StudyResult } from '../model/sweep-result';
import type { JobOrder } from '../protocol/job';
import { rangeOf } from './host';
import { orderFor } from './own-code';

type Ending = { result: StudyResult } | { problems: Failure[] } | 'cancelled';

export interface ScenarioTest {
  item: TestItem;
  uri: Uri;
  /** Absent in a file with no block. */
  scenario?: string;
}

/** Runs one scenario, as its text is now, in a process of its own. */
export async function runTest(childModule: string, run: TestRun, { item, uri, scenario }: ScenarioTest): Promise<void> {
  const document = await workspace.openTextDocument(uri);
  const order = orderFor(document, scenario);
  const began = performance.now();
  run.started(item);
  const ending = await runJob(childModule, order, run);
  if (ending === 'cancelled') return run.skipped(item);

  const duration = performance.now() - began;
  const outcome = 'result' in ending ? ending.result.outcome : 'cannot run';
  run.appendOutput(`${item.label.replace(/\p{Cc}/gu, ' ')}: ${outcome}\r\n`, undefined, item);
  if (outcome === 'passed') return run.passed(item, duration);
  // The document may have been edited meanwhile.
  const locate = locator(order.text);
  const messages = ('result' in ending ? failuresOf(ending.result) : ending.problems).map(({ message, span }) => {
    const range = span ? rangeOf(span, locate) : item.range;
    return Object.assign(new TestMessage(message), {
      location: range && new Location(uri, span ? range : range.start),
    });
  });
  if (outcome === 'failed') run.failed(item, messages, duration);
  else run.errored(item, messages, duration);
}

function runJob(childModule: string, order: JobOrder, run: TestRun): Promise<Ending> {
  return new Promise((resolve) => {
    const child = new JobProcess(childModule);
    const end = (ending: Ending): void => {
      // A test needs no trace, which the child would record next.
      child.kill();
      cancellation.dispose();
      resolve(ending);
    };
    const cancellation = run.token.onCancellationRequested(() => end('cancelled'));
    child.listener = {
      message(report) {
        if (report.type === 'finished') end({ result: report.results[0] });
        if (report.type === 'refused')
          end({ problems: report.problems.map(({ message, place }) => ({ message, span: place?.span })) });
      },
      printed: (text) => run.appendOutput(text.replace(/\r?\n/g, '\r\n')),
      died: (message) => end({ problems: [{ message }] }),
    };
    child.send({ type: 'run', order });
  });
}
