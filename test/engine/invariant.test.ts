import { expect, test } from 'vitest';
import { simulate } from '../../src/engine/simulate';
import { electionOf, kindsOf, upTo } from '../support';

const withInvariant = (election, invariant) => ({ ...election, protocol: { ...election.protocol, invariant } });

test('an invariant sees the live processes as they are, and is told which one alone has changed', () => {
  const election = electionOf('algorithm bully; topology complete(5); crash 5 at 9; recover 5 at 30; crash 2 at 31');
  const sizes = new Set();
  let before = [];
  let quickLooks = 0;
  const findings = simulate(
    withInvariant(election, (processes, changed) => {
      const now = processes.map((process) => JSON.stringify(process));
      if (changed !== undefined) {
        quickLooks++;
        const place = processes.indexOf(changed);
        expect(now).toEqual(before.with(place, now[place]));
      }
      sizes.add(processes.length);
      before = now;
    }),
  );
  expect(findings).toMatchObject({ verdict: 'ok', error: null });
  expect(before.map((text) => JSON.parse(text))).toMatchObject([1, 3, 4, 5].map((id) => ({ id, leader: 5 })));
  expect([...sizes]).toEqual([5, 4]);
  expect(quickLooks).toBeGreaterThan(findings.events / 2);
});

test("garcia-molina's quick look finds a broken invariant at the same step as the full one", () => {
  let broken = 0;
  for (const seed of upTo(60)) {
    const election = electionOf(
      `algorithm garcia-molina(timeout: 1); topology complete(5); ids random; limit 2000; seed ${seed}`,
    );
    const quick = simulate(election);
    expect(quick).toEqual(simulate(withInvariant(election, (processes) => election.protocol.invariant(processes))));
    if (kindsOf(quick).includes('invariant')) broken++;
  }
  expect(broken).toBeGreaterThan(5);
});

test('an invariant may sort its list in place', () => {
  const election = electionOf('algorithm chang-roberts; topology ring(5)');
  const seen = new Set();
  simulate(
    withInvariant(election, (all) => void seen.add(String(all.sort((a, b) => b.id - a.id).map(({ id }) => id)))),
  );
  expect([...seen]).toEqual(['5,4,3,2,1']);
});
