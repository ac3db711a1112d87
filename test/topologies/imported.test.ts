import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { layOut } from '../../src/figures/lay-out';
import { planJob } from '../../src/jobs/plan';
import { runScenario } from '../../src/jobs/run';
import { traceScenario } from '../../src/jobs/trace';
import { printScenario } from '../../src/language/print';
import { decodeTraceFile, encodeTraceFile } from '../../src/model/trace/file/file';

const folder = mkdtempSync(join(tmpdir(), 'elect-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

const planned = (text, fileName = join(folder, 'a.elect')) => planJob({ text, fileName }).studies[0].points[0];
const railway = () => planned(readFileSync('examples/railway.elect', 'utf8'), 'examples/railway.elect');

test('labels and coordinates reach a saved trace, with north upwards', () => {
  const result = runScenario(railway());
  const { trace } = decodeTraceFile(encodeTraceFile({ result, trace: traceScenario(railway()).trace, header: {} }));
  const { points } = layOut(trace.setting.network).next().value;
  const at = (label) => points[trace.setting.labels.indexOf(label)];
  expect(at('Basel').y).toBeLessThan(at('Lugano').y);
  expect(at('Genève').x).toBeLessThan(at('Chur').x);
});

test('processes with one place or none each get their own', () => {
  const nodes = ['x 0 y 0', 'x 0 y 0', 'x 9 y 0', 'x 0 y 9', ''].map(
    (place, id) => `node [ id ${id} graphics [ ${place} ] ]`,
  );
  writeFileSync(join(folder, 'crowded.gml'), `graph [ ${nodes.join(' ')} edge [ source 4 target 2 ] ]`);
  const { network } = planned('topology file("crowded.gml"); algorithm phase').topology.drawing;
  const { points } = layOut(network).next().value;
  expect(new Set(points.map(({ x, y }) => `${x} ${y}`)).size).toBe(5);
  expect(Math.hypot(points[4].x - 9, points[4].y)).toBeLessThan(2);
});

test('a run on a file can be saved as a scenario', () => {
  const again = planned(printScenario(railway()), 'examples/railway.elect');
  expect(runScenario(again)).toMatchObject({ leader: 4, messages: runScenario(railway()).messages, outcome: 'passed' });
});

test('a file that changes is read again', () => {
  const size = (links) => {
    writeFileSync(join(folder, 'links.csv'), links);
    return runScenario(planned('topology file("links.csv"); algorithm phase')).n;
  };
  expect([size('source,target\n1,2\n'), size('source,target\n1,2\n2,3\n')]).toEqual([2, 3]);
});
