import { expect, test } from 'vitest';
import { failuresOf } from '../../src/jobs/failures';
import { study } from '../support';

const RING = 'topology ring(4); algorithm chang-roberts\n';

test.each([
  ['expect leader = 1', []],
  ['expect messages < 10', [[/^messages is 10, but expected messages < 10$/, 'expect messages < 10']]],
  ['runs 3; expect mean(messages) < 5', [[/mean\(messages\) is 10/, 'expect mean(messages) < 5']]],
  ['ids [1, 2, 1, 2]', [[/^two-leaders: /, undefined]]],
  ['vary ids in ascending, [1, 2, 1, 2]', [[/^two-leaders, where ids = \[1, 2, 1, 2]: /, undefined]]],
  ['ids [1, 2, 1, 2]; expect violation; expect leaders = 1', [[/^leaders is 2/, 'expect leaders = 1']]],
  ['limit 3', [[/limit/, undefined]]],
])('the failures of %j', async (statements, expected) => {
  const text = RING + statements;
  const found = failuresOf(await study(text)).map(({ message, span }) => [
    message,
    span && text.slice(span.start, span.end),
  ]);
  expect(found).toEqual(expected.map(([message, line]) => [expect.stringMatching(message as RegExp), line]));
});
