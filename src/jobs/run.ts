import { simulate } from '../engine/simulate';
import type { OnProgress } from '../engine/simulation';
import type { WorkedBound } from '../model/bounds';
import { longestDelay, spellDelay } from '../model/delay';
import type { Findings, RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { checkExpectation, outcomeOf } from './expectations';
import { measurer } from './measure';
import { setUp, type Setup } from './setup';

export function runScenario(scenario: Scenario, onProgress?: OnProgress): RunResult {
  const setup = setUp(scenario);
  const findings = simulate(setup.election, onProgress);
  const measure = measurer(setup, findings);
  const expectations = scenario.expectations.map((expectation) => checkExpectation(expectation, findings, measure));
  return {
    scenario: scenario.name,
    outcome: outcomeOf(scenario.expectations, expectations, findings),
    ...setup.names,
    channels: scenario.channels,
    delay: spellDelay(scenario.delay),
    seed: scenario.seed,
    n: measure('n'),
    m: measure('m'),
    k: measure('k'),
    ...findings,
    // A bound is a theorem, and promises nothing once its assumptions are broken.
    bounds: scenario.warnings.length > 0 ? [] : workBounds(setup, findings, measure('k')),
    expectations,
    warnings: scenario.warnings,
  };
}

function workBounds({ election, facts }: Setup, findings: Findings, k: number): WorkedBound[] {
  const circumstances = {
    ...facts,
    k,
    rounds: findings.limit === null ? (findings.rounds ?? NaN) : NaN,
    get diameter() {
      return election.diameter();
    },
  };
  const unit = longestDelay(election.delay);
  const firstStart = election.wakeups[0].time;
  return election.protocol.bounds.flatMap((bound) => {
    const plain = bound.value(circumstances) ?? NaN;
    if (bound.metric !== 'time') return Number.isFinite(plain) ? [{ ...bound, value: plain }] : [];
    const formula = `${firstStart === 0 ? '' : `${firstStart} + `}${unit === 1 ? bound.formula : `${unit}·(${bound.formula})`}`;
    const value = firstStart + unit * plain;
    return Number.isFinite(value) ? [{ ...bound, formula, value }] : [];
  });
}
