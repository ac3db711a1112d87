import { expect, test } from 'vitest';
import { failingRunActions } from '../../src/service/failing-runs';
import { marked, URI } from './marked';

function offers(text: string) {
  const { analysis, cursor } = marked(text);
  return failingRunActions(analysis, { start: cursor, end: cursor }).map(({ title, command }) => [
    title,
    command?.arguments,
  ]);
}

test('a broken assumption offers a run that fails, and another warning does not', () => {
  expect(offers('topology ring(3); algorithm lelann; channels unord|ered')).toEqual([['Show a run that fails', [URI]]]);
  expect(offers('topology ring(3); algorithm lelann; vary si|ze in 1, 2')).toEqual([]);
});

test('a default offers it for each scenario that it is wrong for', () => {
  const text = `topology ring(3); channels unord|ered
    scenario "A" { algorithm lelann }
    scenario "B" { algorithm chang-roberts }
    scenario "C" { algorithm peterson }`;
  expect(offers(text)).toEqual([
    ['Show a run that fails in "A"', [URI, 'A']],
    ['Show a run that fails in "C"', [URI, 'C']],
  ]);
});
