import { expect, test } from 'vitest';
import { simulate } from '../../src/engine/simulate';
import { electionOf } from '../support';

test('the judge gives a label beside an ID, where there is one', () => {
  const election = electionOf('topology ring(3); ids [1, 2, 1]; algorithm phase(0)');
  expect(simulate({ ...election, labels: ['Zürich', '', 'Bern'] }).violations[0].message).toBe(
    'Processes 1 (Zürich, position 1) and 2 lead at once.',
  );
});
