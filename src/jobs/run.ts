import { simulate } from '../engine/simulate';
import type { OnProgress } from '../engine/timeline';
import { spellDelay } from '../model/delay';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { workBounds } from './bounds';
import { checkExpectation, outcomeOf } from './expectations';
import { measurer } from './measure';
import { setUp } from './setup';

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
    bounds: scenario.assumptionsHold ? workBounds(setup, findings) : [],
    expectations,
    warnings: scenario.warnings,
  };
}
