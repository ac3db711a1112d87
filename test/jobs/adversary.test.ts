import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterMove, type LiveRun } from '../../src/jobs/adversary';
import { runScenario } from '../../src/jobs/run';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { recorded } from '../figures/networks';
import { scenarioOf } from '../support';

function live(text: string): LiveRun {
  const scenario = scenarioOf(text);
  return { scenario, result: runScenario(scenario), reader: new TraceReader(recorded(text).trace) };
}
const outline = ({ reader }: LiveRun, length: number) =>
  reader.steps(0, length).map(({ time, process, cause, received }) => [time, process, cause, received?.index]);

test.each([
  'topology ring(5); ids random; algorithm lelann; channels unordered',
  'topology ring(5); algorithm itai-rodeh',
  'topology grid(2, 3); algorithm extinction; delay constant(1)',
  'topology complete(4); algorithm bully; crash leader at 4; recover 4 at 12; loss 5%',
  'topology complete(3); algorithm bully(every: 10); until 20; delay constant(1)',
  'topology complete(4); algorithm mamun; crash leader at 4; detectors all',
])('each move keeps the past and happens where it is shown, in %s', async (text) => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 3 });
  await fc.assert(
    fc.property(moves, (drawn) => {
      let run = live(text);
      for (const [when, which, crashes] of drawn) {
        const position = when % (run.result.events + 1);
        const { first } = run.reader.deliverable(position, run.result.channels === 'fifo');
        const message = first[which % first.length]?.index;
        const process = which % run.result.n;
        if (crashes ? run.reader.process(position, process).values[0] === 4 : message === undefined) continue;
        const next = afterMove(
          run,
          crashes ? { type: 'crash', position, process } : { type: 'deliver', position, message },
        );
        expect(outline(next, position)).toEqual(outline(run, position));
        const [made] = next.reader.steps(next.steered.position - 1, 1);
        expect(made).toMatchObject(crashes ? { cause: 'crash', process } : { received: { index: message } });
        expect(made.time).toBeCloseTo(run.reader.snapshot(position).time, 9);
        run = next;
      }
    }),
    { numRuns: 150, seed: 1 },
  );
});

test('crashing the winner makes the bully elect again, and undoing it brings the first run back', () => {
  const run = live('topology complete(4); algorithm bully');
  const struck = afterMove(run, { type: 'crash', position: run.result.events, process: 3 });
  expect([struck.result.leader, struck.result.bounds, struck.steered.moves]).toEqual([3, [], 1]);
  const undone = afterMove(struck, { type: 'undo' });
  expect([undone.result, undone.steered]).toEqual([run.result, { moves: 0, position: run.result.events }]);
});

test('on FIFO channels only the oldest message in each is offered', () => {
  const { reader } = live('topology ring(3); algorithm lelann; delay constant(1)');
  expect([true, false].map((fifo) => reader.deliverable(4, fifo).count)).toEqual([2, 3]);
});
