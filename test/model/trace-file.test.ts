import * as fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sentence } from '../../src/figures/narration';
import { planJob } from '../../src/jobs/plan';
import { runScenario } from '../../src/jobs/run';
import { traceScenario } from '../../src/jobs/trace';
import { decodeTraceFile, encodeTraceFile, type TraceFile } from '../../src/model/trace/file/file';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { recorded } from '../figures/networks';

function fileOf(text: string): TraceFile {
  const { result, trace } = recorded(text);
  return { result, trace, header: {} };
}
const refusalOf = (bytes: Uint8Array) => (decodeTraceFile(bytes) as { refusal?: string }).refusal;
const BULLY = 'topology complete(4); algorithm bully; crash leader at 5; partition [1] at 6; heal at 9';
const saved = encodeTraceFile(fileOf(BULLY));

test.each(readdirSync('examples').filter((name) => name.endsWith('.elect')))('%s comes back as it was', (name) => {
  for (const {
    points: [scenario],
  } of planJob({ text: readFileSync(`examples/${name}`, 'utf8'), fileName: name }).studies) {
    const tracing = traceScenario(scenario);
    if (tracing.state !== 'recorded') continue;
    const file = { result: runScenario(scenario), trace: tracing.trace, header: { later: [1, { most: Infinity }] } };
    expect(decodeTraceFile(encodeTraceFile(file))).toEqual(file);
  }
});

test.each([
  'line(1); algorithm tree',
  'line(6); algorithm tree',
  'graph { 1 -- 2; 3 -- 4 }; algorithm tree(spanning: true)',
  'grid(2, 3); algorithm tree(spanning: true)',
  'ring(1); algorithm lelann',
  'torus(3, 4); algorithm extinction',
  'graph { 1 -- 2; 3 -- 4 }; algorithm extinction',
  'complete(4); algorithm election-commission; resource energy(initial: 5, drain: 1)',
])('a run on %s is accepted', (text) => {
  expect(refusalOf(encodeTraceFile(fileOf(`topology ${text}`)))).toBeUndefined();
});

test('a file saved as version 1 still opens', () => {
  const { result, trace } = decodeTraceFile(readFileSync('test/model/fixtures/version-1.elect-trace')) as TraceFile;
  const reader = new TraceReader(trace);
  const told = reader.steps(0, 1000).map((step) => sentence(trace.setting, step));
  expect([result.title, result.verdict, told.length]).toEqual(['Bully', 'ok', result.events]);
  expect(told).toContain('4 crashes while it leads.');
  expect(told).toContain('The network splits into {1} and {2, 3, 4}.');
});

test('a step takes a few bytes', () => {
  const file = fileOf('topology ring(100); ids random; algorithm lelann');
  expect(encodeTraceFile(file).length / file.result.events).toBeLessThan(14);
});

test('a file cut off anywhere says so', () => {
  for (let length = 1; length < saved.length; length++)
    expect(refusalOf(saved.subarray(0, length))).toContain('cut off');
});

test('empty, foreign, newer and overflowing files each have their message', () => {
  const flood = deflateSync(new Uint8Array(10_000_000));
  const files = ['', 'topology ring(5)', 'elect-trace 2 and something new', 'elect-trace 1 0 0 99999999999\n'].map(
    (text) => Buffer.from(text),
  );
  files.push(Buffer.concat([Buffer.from(`elect-trace 1 ${flood.length} 10 10\n`), flood]));
  expect(files.map(refusalOf)).toEqual(
    ['empty', 'not an Election Lab trace', 'version 2', 'first line', 'more than it declares'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});

test('a changed byte is found', () => {
  const body = saved.indexOf(10) + 1;
  for (let at = body; at < saved.length; at += 7)
    expect(refusalOf(saved.with(at, saved[at] ^ 0x55))).toContain('damaged');
});

test('a missing part is named', () => {
  const file = fileOf(BULLY);
  expect(refusalOf(encodeTraceFile({ ...file, result: { ...file.result, bounds: undefined } }))).toContain(
    'result.bounds',
  );
});

test('a well-formed file with a wrong number is refused, or can be read to its end', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.integer({ min: -40, max: 300 }), (column, at, value) => {
      const file = decodeTraceFile(saved) as TraceFile;
      const { steps, messages, changes, cells, initial, setting } = file.trace;
      const { firstEnd, peer, peerPort } = setting.network;
      const columns = [steps, messages, changes, { cells, initial, firstEnd, peer, peerPort }].flatMap(Object.values);
      const chosen = columns[column % columns.length];
      chosen[at % chosen.length] = value;
      const read = decodeTraceFile(encodeTraceFile(file));
      if ('refusal' in read) return void expect(read.refusal).toContain('do not fit');
      const reader = new TraceReader(read.trace);
      expect(
        reader
          .steps(0, 1000)
          .map((step) => sentence(reader.outline(), step))
          .join(),
      ).not.toContain('undefined');
    }),
    { numRuns: 300, seed: 1 },
  );
});
