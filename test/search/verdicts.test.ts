import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { search } from '../../src/engine/search/search';
import { record, simulate } from '../../src/engine/simulate';
import { runScenario } from '../../src/jobs/run';
import { notableRun } from '../../src/jobs/study';
import { scriptOf } from '../../src/model/choices';
import { NEXT } from '../../src/model/network';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { FORMS, storm } from '../algorithms/storms';
import { check, SUITED } from '../arbitraries';
import { electionOf, kindsOf, ROOMY, study, studyOf } from '../support';

const verify = (text) => study(`schedules every; ${text}`);
const ASK = { kinds: [], delivered: false, rounds: false, isEnough: () => true };

describe('the fewest and the most messages', () => {
  test.each([
    ['complete(3)', 10, 11],
    ['ring(5)', 18, 24],
    ['graph { 1 -- 2 -- 3 -- 4 -- 1 -- 3 }', 17, 21],
  ])('of extinction on %s are %i and %i, each with its run', async (topology, min, max) => {
    const text = `schedules every; algorithm extinction; topology ${topology}`;
    const result = await study(text);
    expect(result).toMatchObject({
      kind: 'search',
      verdict: 'ok',
      points: [{ quantities: { messages: { min, max, mean: null } } }],
    });
    const replayed = ['cheapest', 'dearest'].map((pick) => runScenario(notableRun(studyOf(text), result, pick)));
    expect(replayed).toMatchObject([
      { verdict: 'ok', messages: min },
      { verdict: 'ok', messages: max },
    ]);
  });

  test('go over placements and initiators too', async () => {
    const result = await verify(
      'algorithm chang-roberts; topology ring(4); ids every; initiators every; channels unordered',
    );
    expect(result).toMatchObject({
      verdict: 'ok',
      runs: 24 * 15,
      points: [{ quantities: { messages: { min: 4, max: 10 } } }],
    });
    expect(result.points[0].covers).toBe(
      'ring(4); every placement of the IDs; every set of initiators; unordered channels',
    );
  });
});

describe('an expectation holds of every schedule', () => {
  const RING = 'algorithm extinction; topology ring(5)\n';

  test.each([
    ['expect messages <= 24', true],
    ['expect messages != 21', false],
    ['expect messages != 25', true],
    ['expect messages = messages.tok + messages.leader; announce', true],
    ['expect delivered = words', true],
    ['expect max(messages) - min(messages) = 6', true],
  ])('%s is %s', async (statement, holds) => {
    expect((await verify(RING + statement)).expectations[0].holds).toBe(holds);
  });

  test('and one that fails comes with a schedule in which it does', async () => {
    const text = `schedules every; ${RING}expect messages != 21`;
    expect(runScenario(notableRun(studyOf(text), await study(text)))).toMatchObject({
      messages: 21,
      outcome: 'failed',
    });
  });

  test('also where it ties rounds to messages', async () => {
    expect(
      (await verify('algorithm peterson; topology ring(5); ids every; expect messages = 2 * n * rounds')).outcome,
    ).toBe('passed');
  });
});

test('the counterexample is the shortest', async () => {
  const { points } = await verify('algorithm chang-roberts; topology ring(6); ids [1, 2, 3, 1, 2, 3]');
  // Each 1 needs three hops to reach the other. On FIFO channels the tokens ahead of each take three more.
  expect(points[0].violations).toMatchObject([{ kind: 'two-leaders', first: { script: { choices: { length: 12 } } } }]);
});

test('a cycle through random draws is no violation, and has no most messages', async () => {
  const result = await verify(
    'algorithm itai-rodeh; topology ring(3); expect leaders = 1; expect messages >= 5; expect max(messages) < 1e9',
  );
  expect(result).toMatchObject({ verdict: 'ok', points: [{ quantities: { messages: { min: 5, max: null } } }] });
  expect(result.expectations.map(({ holds }) => holds)).toEqual([true, null, false]);
});

test('the failing run is of the expected kind', async () => {
  const text = 'schedules every; algorithm lelann; topology ring(3); channels unordered; expect violation wrong-leader';
  expect(kindsOf(runScenario(notableRun(studyOf(text), await study(text))))).toContain('wrong-leader');
});

test('too many choices of detectors end a search', async () => {
  const faults = 'initiators 26; crash 26 after 0 sends; detectors random(12)';
  expect((await verify(`algorithm bully; topology complete(26); ${faults}`)).points[0].cutShort.reason).toContain(
    'limit of 10,000',
  );
});

test('a search with timers says what it assumes', async () => {
  expect((await verify('algorithm bully; topology complete(3)')).assumptions).toEqual([
    expect.stringContaining('Timeouts are accurate'),
  ]);
  expect((await verify('algorithm phase; topology complete(3)')).assumptions).toEqual([]);
});

describe('at its limit', () => {
  test('a search is incomplete, and claims no counts', async () => {
    expect(await verify('algorithm extinction; topology complete(5); limit 500; expect leader = 1')).toMatchObject({
      verdict: 'incomplete',
      states: 500,
      expectations: [{ holds: null }],
      points: [
        { quantities: { messages: undefined }, cutShort: { reason: expect.stringContaining('limit of 500 states') } },
      ],
    });
  });

  test('a few random schedules still find a violation that lies deep', async () => {
    expect((await verify('algorithm lelann; topology ring(7); channels unordered; limit 500')).verdict).toBe(
      'violated',
    );
  });
});

describe("a fault in a user's handler ends the search with the way to it", () => {
  let calls = 0;
  test.each([
    [
      'threw RangeError: far',
      () => {
        throw new RangeError('far');
      },
    ],
    ['plain data, but one holds a Map', (process) => (process.state.seen = new Map())],
    ['changed after it was sent', (_, token) => token.id++],
    ['two different ways', (process) => process.send(NEXT, { kind: 'tok', id: 5 + calls++ })],
  ])('%s', (message, misstep) => {
    const election = electionOf('algorithm chang-roberts; topology ring(3)');
    const sound = election.protocol;
    const receive = (process, token, port) =>
      process.id === 3 && token.id === 1 ? misstep(process, token) : sound.receive(process, token, port);
    const { error } = search({ ...election, distrusted: true, protocol: { ...sound, receive } }, ASK);
    expect(error.failure).toMatchObject({ handler: 'receive', message: expect.stringContaining(message) });
    expect(error.script.choices.at(-1)).toMatchObject({ receiver: 2, number: 1 });
  });
});

describe('a replay', () => {
  test('of any beginning of a run goes on to the same run', async () => {
    const storms = fc
      .tuple(fc.constantFrom(...FORMS), fc.nat())
      .map(([form, seed]) => storm(form, seed, seed % 2 ? ['loss'] : []));
    await check(
      fc.tuple(
        fc.oneof(storms, fc.oneof(...Object.values(SUITED))),
        fc.double({ min: 0, max: 1, noNaN: true }),
        fc.boolean(),
      ),
      ([text, share, isWhole]) => {
        const election = electionOf(text);
        const { trace, findings } = record(election, ROOMY);
        const script = scriptOf(trace, isWhole ? undefined : Math.floor(share * findings.events));
        const again = record({ ...election, script }, ROOMY);
        expect([again.findings, again.trace.steps]).toEqual([findings, trace.steps]);
      },
      300,
    );
  });

  test('follows the choices as far as they apply to a changed algorithm', async () => {
    const ring = 'topology ring(3); channels unordered';
    const { script } = (await verify(`algorithm lelann; ${ring}`)).points[0].violations.find(
      ({ kind }) => kind === 'wrong-leader',
    ).first;
    expect(kindsOf(simulate({ ...electionOf(`algorithm lelann; ${ring}`), script }))).toContain('wrong-leader');
    expect(simulate({ ...electionOf(`algorithm chang-roberts; ${ring}`), script })).toMatchObject({
      verdict: 'ok',
      messages: 6,
    });
    expect(simulate({ ...electionOf('algorithm lelann; topology ring(3)'), script })).toMatchObject({
      verdict: 'ok',
      messages: 9,
      notes: [expect.stringContaining('Only the first')],
    });
    expect(simulate({ ...electionOf('algorithm bully; topology complete(2)'), script })).toMatchObject({
      verdict: 'ok',
      leader: 2,
    });
  });

  test('can crash a process, and its trace remembers that', () => {
    const election = electionOf('algorithm bully; topology complete(3)');
    const opening = scriptOf(record(election, ROOMY).trace, 5);
    const script = { ...opening, choices: [...opening.choices, { type: 'crash', process: 2 }] };
    const { trace, findings } = record({ ...election, script }, ROOMY);
    expect(new TraceReader(trace).steps(5, 1)).toMatchObject([{ cause: 'crash', process: 2 }]);
    expect(findings).toMatchObject({ verdict: 'ok', leader: 2, dead: 1 });
    expect(simulate({ ...election, script: scriptOf(trace) })).toEqual(findings);
  });
});
