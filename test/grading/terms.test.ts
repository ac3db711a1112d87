import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planJob } from '../../src/jobs/plan';
import { withTerms } from '../../src/jobs/override/stand-in';
import { runStudy } from '../../src/jobs/study';
import { inThisThread } from '../../src/jobs/sweep/executors';
import { ALGORITHMS } from '../../src/algorithms/catalogue';
import { defaultProtocol } from '../../src/language/reference';
import { moduleFolder, STARTER, starterWith } from '../modules/folder';
import { studyOf } from '../support';

const { folder } = moduleFolder();
const HERE = { executorFor: async () => inThisThread() };
const planOf = (text, algorithm?) => planJob({ text, fileName: join(folder, 'sheet.elect'), algorithm });

/** What becomes of a module in the reference's place: its outcome and violations, or why it is refused. */
async function held(code, text, reference = 'chang-roberts') {
  writeFileSync(join(folder, 'mine.ts'), code);
  try {
    const [study] = planOf(`algorithm ${reference}; ${text}`, join(folder, 'mine.ts')).studies;
    const { outcome, violations, points, error } = await runStudy(study, HERE);
    return [outcome, ...(violations ?? points[0].violations).map(({ kind }) => kind), error?.message ?? []]
      .flat()
      .join(' ');
  } catch (error) {
    return error.message;
  }
}

/** Its outcome where the scenario names it, and so takes its word. */
async function alone(text) {
  return (await runStudy(planOf(`algorithm "./mine.ts"; ${text}`).studies[0], HERE)).outcome;
}

const declaring = (fields, code = STARTER) => code.replace('  display:', `  ${fields},\n  display:`);
const silent = (fields) =>
  `export default { needs: { network: 'ring' }, kinds: [], init: () => ({}), start() {}, receive() {}, ${fields} };`;
const RING = 'topology ring(4)';
const SEARCH = `${RING}; schedules every`;
const THREE_WINS = 'start: (process) => process.decide(3)';
const WINS_EARLY = starterWith('process.state.best = process.id;', 'process.state.best = process.id; process.win();');
const NO_MESSAGES = `needs: { network: 'complete' }, start: (p) => p.decide(Math.min(p.id, p.idAt(0), p.idAt(1)))`;
const WAITS = "start: (p) => p.setTimer('turn', p.id), timeout: (p) => p.decide(1)";

describe('a declaration that passes on its own word does not pass in place of a reference', () => {
  test.each([
    ['winner', silent(`winner: 'any', ${THREE_WINS}`), RING, 'failed wrong-leader'],
    ['winner, in a search', silent(`winner: 'any', ${THREE_WINS}`), SEARCH, 'failed wrong-leader'],
    [
      'winner, by resources',
      silent(`winner: { richestWithin: 0 }, ${THREE_WINS}`),
      `${RING}; crash 2`,
      'failed wrong-leader',
    ],
    [
      'winner, of all',
      silent("winner: 'best', start: (p) => p.decide(1)").replace(
        'receive() {}',
        'receive() {}, suspect: (p) => p.decide(1)',
      ),
      `${RING}; initiators 2; detectors all`,
      'failed no-leader undecided',
    ],
    ['elects', silent("elects: 'max', start: (p) => p.decide(4)"), RING, 'failed wrong-leader'],
    ['suspect', declaring("suspect() {}, winner: 'best'", WINS_EARLY), `${RING}; detectors none`, 'failed two-leaders'],
    ['suspect, in a search', declaring('suspect() {}', WINS_EARLY), `${SEARCH}; detectors none`, 'failed two-leaders'],
    ['periodic', declaring('periodic: { every: 100 }', WINS_EARLY), `${RING}; until 0`, 'failed two-leaders'],
    ['needs.network', silent(NO_MESSAGES), 'topology ring(3)', "`needs.network` must be 'ring'."],
    ['a two-way ring', starterWith("'ring'", "'two-way-ring'"), RING, "`needs.network` must be 'ring'."],
    ['helper', silent("helper: 'oracle', start: (p) => p.decide(1)"), RING, 'there can be no `helper`'],
    ['timeout', silent(WAITS), SEARCH, 'there can be no `timeout`'],
    ['informsAll', declaring('informsAll: true'), `${RING}; announce`, 'failed disagreement'],
    ['informsAll, in a search', declaring('informsAll: true'), `${SEARCH}; announce`, 'failed disagreement'],
    [
      'a muted announcement',
      starterWith('process.win();', 'process.win(); state.told = true;'),
      `${RING}; announce`,
      'failed disagreement',
    ],
    [
      'kinds, against a count',
      starterWith("['token']", "['tok', 'token']"),
      `${RING}; expect messages.tok = 0`,
      "those of chang-roberts: ['tok']",
    ],
    [
      'kinds, against a crash',
      starterWith("['token']", "['tok', 'token']"),
      `${RING}; crash 1 after 0 sends of tok`,
      "those of chang-roberts: ['tok']",
    ],
    ['invariant, as a violation', declaring("invariant: () => 'broken'"), `${RING}; expect violation`, 'failed'],
    [
      'invariant, as a channel',
      silent(
        'invariant(all) { for (const { state } of all) state.best = 1; }, init: () => ({ best: 1e3 }), start: (p) => p.decide(p.id === 1 ? 1 : p.state.best)',
      ),
      RING,
      'failed disagreement',
    ],
    ['a change in mid-run', silent("start(p) { this.winner = 'any'; p.decide(3); }"), RING, 'read only property'],
  ])('%s', async (_, code, text, result) => {
    expect(await held(code, text)).toContain(result);
    expect(await alone(text)).toBe('passed');
  });

  test('a module that changes its declarations once it has been checked', async () => {
    const code = `let calls = 0; export default { protocol: () => (${silent("start: (p) => p.decide(1), needs: { network: ++calls > 2 ? 'complete' : 'ring' }").slice(15, -1)}) };`;
    expect(await held(code, RING)).toContain('`needs.network` must be');
  });

  test("all must learn the winner where the reference's processes do", async () => {
    expect(await held(STARTER, RING, 'peterson')).toBe('failed disagreement');
  });

  test('a spanning tree is not to be had for nothing', async () => {
    const code = silent("needs: { network: 'spanning-tree' }");
    expect(await held(code, 'topology grid(2, 3)', 'extinction')).toContain(
      "must be 'connected' or 'strongly-connected'",
    );
  });
});

describe('the scenario stands, whatever is declared about', () => {
  const BROKEN = starterWith('process.lose();', 'process.lose(token.id);').replace(
    'state.best === null || process.prefers(token.id, state.best)',
    '!process.beats(token.id)',
  );

  test.each([
    [
      'needs.fifo',
      BROKEN.replace("'ring'", "'ring', fifo: 'it fails'"),
      `${SEARCH}; channels unordered`,
      'failed disagreement',
    ],
    [
      'needs.lockStep',
      BROKEN.replace("'ring'", "'ring', lockStep: true"),
      `${SEARCH}; channels unordered`,
      'failed disagreement',
    ],
    [
      'needs.anonymous',
      starterWith("'ring'", "'ring', anonymous: true"),
      `${RING}; ids [1, 2, 1, 2]`,
      'failed two-leaders',
    ],
    ['tolerates', declaring("tolerates: ['crash']"), `${RING}; crash 2`, 'failed no-leader'],
    [
      'bounds',
      declaring("bounds: [{ metric: 'messages', relation: 'at most', formula: 'any', value: () => 1e9 }]"),
      `${RING}; expect messages < 5`,
      'failed',
    ],
    [
      'a kind listed twice',
      STARTER.replaceAll("'token'", "'tok'").replace("['tok']", "['tok', 'tok']"),
      `${RING}; expect messages.tok = 0`,
      'failed',
    ],
    [
      'the kind of an announcement',
      starterWith("['token']", "['token', 'leader']").replaceAll("'token'", "'tok'"),
      `${RING}; announce; expect messages.leader = 0`,
      'failed',
    ],
    [
      'its name',
      `export default { name: 'chang-roberts', protocol: () => (${silent(THREE_WINS).slice(15, -1)}) };`,
      RING,
      'failed wrong-leader',
    ],
  ])('%s', async (_, code, text, result) => {
    expect(await held(code, text)).toContain(result);
  });

  test('rounds', async () => {
    expect(await held(STARTER, `${RING}; expect rounds <= 3`, 'peterson')).toContain('Declare `hasRounds`');
  });

  test('parameters, which take the values of the reference', async () => {
    const taking = (parameter) => `import { optional, whole } from 'election-lab';
      export default { parameters: { ${parameter} }, protocol: ({ id }) => (${silent("winner: 'any', start: (p) => p.decide(id)").slice(15, -1)}) };`;
    writeFileSync(join(folder, 'solution.ts'), taking("id: whole('', 1)").replace("'any'", "'best'"));
    expect(await held(taking("id: optional(whole('', 1), 1)"), RING, '"./solution.ts"(2)')).toBe('failed wrong-leader');
    expect(await held(taking("id: whole('', 1)"), RING)).toContain('`id` needs a default');
  });
});

describe('what is cut short never passes', () => {
  const CIRCLES = silent(
    "kinds: ['tok'], start(p) { p.decide(1); p.send(0, { kind: 'tok', n: 0 }); }, receive: (p, { n }) => p.send(0, { kind: 'tok', n: n + 1 })",
  );

  test.each([RING, `${RING}; runs 3`, SEARCH, `${RING}; expect n = 4`])('%s', async (text) => {
    expect(await held(CIRCLES, `${text}; limit 500`)).toBe('incomplete');
  });
});

test('an honest module passes, and needs to declare nothing that the reference fixes', async () => {
  expect(await held(STARTER, `${SEARCH}; announce`)).toBe('passed');
  expect(await held(declaring("elects: 'max', winner: 'any'"), `${RING}; expect leader = 1`)).toBe('passed');
  expect(await held(STARTER.replaceAll("'token'", "'leader'"), `${RING}; announce`)).toBe('passed');
  expect(await held(STARTER, RING, 'hirschberg-sinclair')).toBe('passed');
});

test.each(ALGORITHMS)('$name meets its own terms', async (entry) => {
  const algorithm = entry.example ?? entry.name;
  const topology = defaultProtocol(entry).needs.network === 'tree' ? 'line(3)' : 'ring(3)';
  const study = studyOf(`topology ${topology}; algorithm ${algorithm}; announce; delay synchronous; until 50; runs 5`);
  expect((await runStudy(withTerms(study), HERE)).outcome).toBe('passed');
});
