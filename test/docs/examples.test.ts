import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planJob } from '../../src/jobs/plan';
import { runStudy } from '../../src/jobs/study';
import { inThisThread } from '../../src/jobs/sweep/executors';
import { compile } from '../../src/language/compile';
import { blocksOf, PAGES, read } from './pages';

const EXAMPLES = readdirSync('examples')
  .filter((name) => name.endsWith('.elect'))
  .map((name) => `examples/${name}`);

async function expectToPass(text, fileName) {
  const { studies, diagnostics } = planJob({ text, fileName });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const results = await Promise.all(
    studies.map((study) => runStudy(study, { executorFor: async () => inThisThread() })),
  );
  expect(results.length).toBeGreaterThan(0);
  expect(results.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
  return results;
}

describe.each(EXAMPLES)('%s', (path) => {
  test('states expectations, and meets them', async () => {
    for (const { expectations } of await expectToPass(read(path), path)) expect(expectations).not.toEqual([]);
  });

  test('can be checked at every keystroke', () => {
    const text = read(path);
    for (let length = 0; length < text.length; length++) {
      const { diagnostics, scenarios } = compile(text.slice(0, length), 'typing');
      // A check loads no module, and without it there is no study.
      expect(diagnostics.length > 0 || text.includes('.ts"') || scenarios.every(({ study }) => study)).toBe(true);
    }
  });
});

const scenarios = PAGES.flatMap((page) =>
  blocksOf(page)
    .filter(({ language, file }) => language === 'elect' && file === '')
    .map(({ body }) => ({ page, body })),
);

test.each(scenarios)('a scenario in $page runs and passes', async ({ body }) => {
  await expectToPass(body, 'manual.elect');
});
