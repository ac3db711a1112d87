import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALGORITHMS } from '../../src/algorithms/catalogue';
import { starterFiles } from '../../src/jobs/modules/starters';
import { runStudy } from '../../src/jobs/study';
import { inThisThread } from '../../src/jobs/sweep/executors';
import { moduleFolder } from './folder';
import { kit, typeErrors, writeTypes } from './types';

const { folder, plan } = moduleFolder();

async function resultsOf(name: string, original?) {
  const files = starterFiles(kit, name, original);
  const { studies, diagnostics } = plan(files, files[`${name}.elect`]);
  expect(diagnostics).toEqual([]);
  const results = await Promise.all(
    studies.map((study) => runStudy(study, { executorFor: async () => inThisThread() })),
  );
  expect(results.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
  return results;
}

test('the starter runs, is verified and has a cost, under its new name', async () => {
  expect(await resultsOf('élan')).toMatchObject([
    { algorithm: 'élan', leader: 1 },
    { kind: 'search' },
    { kind: 'sweep' },
  ]);
});

test.each(ALGORITHMS)('a copy of $name gives the results of the original', async (original) => {
  const [single, { points }] = await resultsOf(`my-${original.name}`, original);
  expect(single).toMatchObject({ algorithm: `my-${original.name}`, title: `${original.title}, my copy` });
  const measured = points.map(({ quantities, bounds, runs }) => ({ quantities, bounds, runs }));
  expect(measured).toHaveLength(6);
  expect(measured.slice(0, 3)).toEqual(measured.slice(3));
});

test('the starter and every copy pass a strict type check with nothing installed', () => {
  const modules = [undefined, ...ALGORITHMS].map((original, index) => {
    plan(starterFiles(kit, `typed-${index}`, original), '');
    return join(folder, `typed-${index}.ts`);
  });
  writeTypes(folder);
  expect(typeErrors(modules)).toEqual([]);
});
