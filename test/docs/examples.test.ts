import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planJob } from '../../src/jobs/plan';
import { runScenario } from '../../src/jobs/run';
import { compile } from '../../src/language/compile';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

function expectToPass(text, fileName) {
  const { scenarios, diagnostics } = planJob({ text, fileName });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const results = scenarios.map((scenario) => runScenario(scenario));
  expect(results.length).toBeGreaterThan(0);
  expect(results.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
  return results;
}

describe.each(filesIn('examples', '.elect'))('%s', (path) => {
  test('states expectations, and meets them', () => {
    for (const { expectations } of expectToPass(read(path), path)) expect(expectations).not.toEqual([]);
  });

  test('can be checked at every keystroke', () => {
    const text = read(path);
    for (let length = 0; length < text.length; length++) {
      const { diagnostics, scenarios } = compile(text.slice(0, length), 'typing');
      expect(diagnostics.length > 0 || scenarios.every(({ scenario }) => scenario)).toBe(true);
    }
  });
});

test('every scenario in the manual runs and passes', () => {
  const blocks = ['README.md', ...filesIn('docs', '.md')].flatMap((path) => [
    ...read(path).matchAll(/```elect\r?\n(.*?)```/gs),
  ]);
  expect(blocks.length).toBeGreaterThan(2);
  for (const [, text] of blocks) expectToPass(text, 'manual.elect');
});
