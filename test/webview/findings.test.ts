import { expect, test } from 'vitest';
import { findingsOf, worstOfEachKind } from '../../src/webview/sweep/findings';
import { study } from '../support';

test("a sweep's verdict names each violation once, where it is most frequent", async () => {
  const result = await study('vary size in 3, 40, 8; topology ring(size); algorithm chang-roberts; loss 5%; runs 200');
  const findings = findingsOf(result);
  expect(findings.filter(({ kind }) => kind === 'no-leader')).toHaveLength(3);
  expect(worstOfEachKind(findings).map(({ kind, point }) => [kind, point])).toEqual([
    ['no-leader', 1],
    ['undecided', 1],
  ]);
});
