import { expect, test } from 'vitest';
import { exportRun } from '../../src/figures/exports/export-run';
import { arrowsOf } from '../../src/figures/space-time/arrows';
import { SpaceTimeFigure } from '../../src/figures/space-time/figure';
import { lanesAround, pageFor, snapshotFor } from '../../src/figures/space-time/stretch';
import { TraceReader } from '../../src/model/trace/reader/reader';
import type { ExportRequest } from '../../src/model/trace/view/view';
import { networkOf, recorded } from './networks';

const RING = 'topology ring(3); ids [5, 9, 7]; algorithm chang-roberts; delay constant(1)';
const ODD = '<b>&\\x%\n;中';

function exported(
  text: string,
  format: ExportRequest['format'],
  figure: ExportRequest['figure'] = 'space-time',
  field?: string,
) {
  const { result, trace } = recorded(text);
  // The first message's first field.
  if (field !== undefined) trace.cells[1] = ~(trace.constants.push(field) - 1);
  const { pieces, note } = exportRun(result, new TraceReader(trace), { format, figure, viewpoint: { position: 1 } });
  return { text: [...pieces].join(''), note, result };
}

test.each([
  ['svg', 'tok(&#60;b&#62;&#38;\\x% ;中)'],
  ['tikz', 'tok(\\textless{}b\\textgreater{}\\&\\textbackslash{}x\\% ;[U+4E2D])'],
  ['mermaid', 'tok(#60;b#62;#38;#92;x#37;#10;#59;中)'],
  ['shiviz', 'tok(<b>&\\x% ;中)'],
] as const)("users' text stays text in %s", (format, written) => {
  expect(exported(RING, format, 'network', ODD).text).toContain(written);
});

test("a diagram's key tells a leader from the message that announces it", () => {
  const { text } = exported(`${RING}; announce`, 'svg');
  expect(text.match(/>leader( message)?</g)).toEqual(['>leader message<', '>leader<']);
});

test('a sequence diagram has each message and each decision', () => {
  expect(exported(RING, 'mermaid').text.split(/\n */).slice(0, 10)).toEqual([
    'sequenceDiagram',
    'participant p1 as 5',
    'participant p2 as 9',
    'participant p3 as 7',
    'Note over p1: start',
    'Note over p2: start',
    'Note over p3: start',
    'p3->>p1: tok(7)',
    'p1->>p2: tok(5)',
    'Note over p2: defeated',
  ]);
});

test('a ShiViz log is read by its own pattern, and each clock counts its host from 1 and knows only what has happened', () => {
  const { text } = exported(
    'topology complete(4); ids [1, 1, 2, 3]; algorithm extinction; loss 20%; crash 3 at 1',
    'shiviz',
  );
  const [pattern, , ...log] = text.split('\n');
  const events = [...log.join('\n').matchAll(new RegExp(pattern, 'g'))].map(({ groups }) => groups);
  expect(events).toHaveLength((log.length - 1) / 2);
  const counts = {};
  for (const { host, clock } of events) {
    counts[host] = (counts[host] ?? 0) + 1;
    expect(JSON.parse(clock)[host]).toBe(counts[host]);
    for (const [other, count] of Object.entries(JSON.parse(clock))) expect(count).toBeLessThanOrEqual(counts[other]);
  }
  expect(Object.keys(counts)).toHaveLength(4);
});

test("the winner's last clock is the sum of its token's lap", () => {
  expect(exported(RING, 'shiviz').text).toMatch(/\n5 \{"5":3,"9":2,"7":3\}\n5 gets tok\(5\) back and wins.\n$/);
});

test('JSON Lines has the run and then every step', () => {
  const { text, result } = exported(RING, 'jsonl');
  const [run, ...steps] = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(run).toMatchObject({ type: 'run', ids: [5, 9, 7], result: { leader: 5 } });
  expect(steps).toHaveLength(result.events);
  expect(steps.at(-1)).toMatchObject({
    process: 5,
    rule: 'win',
    status: 'leader',
    received: { from: 7, fields: { id: 5 } },
  });
});

test('an export of part of a run says which part', () => {
  expect(exported(RING, 'svg').note).toBeUndefined();
  expect(exported('topology ring(100); algorithm lelann', 'svg').note).toMatch(
    /^It holds steps 1 to \d+, at 40 of the 100 processes\.$/,
  );
});

test('the lanes of a large ring are an unbroken arc', () => {
  expect(lanesAround(networkOf('ring(100)'), 0, 5)).toEqual([98, 99, 0, 1, 2]);
});

test.each([true, false])(
  'wherever a diagram is cut, its arrows stay inside it and never run back (to scale: %s)',
  (toScale) => {
    for (const text of [
      'topology ring(6); algorithm franklin; loss 10%',
      'topology complete(9); algorithm bully; crash leader at 3',
    ]) {
      const reader = new TraceReader(recorded(text).trace);
      const { setting, steps } = reader.trace;
      const lanes = lanesAround(setting.network, 2, 6);
      for (let position = 0; position < steps.time.length; position += 3) {
        const page = reader.page(pageFor({ lanes, position, skip: 0, count: 12, toScale }));
        const before = reader.snapshot(...snapshotFor(setting, lanes, page));
        const figure = new SpaceTimeFigure(setting, { ...page, lanes, before }, { width: 600, height: 300 }, toScale);
        for (const { from, to } of arrowsOf(figure)) {
          expect(from.x).toBeLessThanOrEqual(to.x);
          for (const { x, y } of [from, to]) expect(x >= 0 && x <= 600 && y >= 0 && y <= 300).toBe(true);
        }
      }
    }
  },
);
