import { Simulator } from '../engine/simulate';
import type { OnProgress } from '../engine/timeline';
import { spellDelay } from '../model/delay';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { workBounds } from './bounds';
import { checkExpectation, outcomeOf } from './expectations';
import { located, runRehearsed } from './modules/faults';
import { Preparation } from './setup';

/** One run: the first, if the scenario has several. */
export function runScenario(scenario: Scenario, onProgress?: OnProgress): RunResult {
  const preparation = new Preparation(scenario);
  const setup = preparation.setUp();
  const findings = runRehearsed(setup.election, new Simulator(onProgress));
  const expectations = scenario.expectations.map((expectation) => checkExpectation(expectation, setup, findings));
  return {
    scenario: scenario.name,
    outcome: findings.error === null ? outcomeOf(scenario.expectations, expectations, findings.verdict) : 'failed',
    ...preparation.names,
    channels: scenario.channels,
    delay: spellDelay(scenario.delay),
    seed: scenario.seed,
    n: setup.facts.n,
    m: setup.facts.m,
    k: setup.k,
    ...findings,
    notes: [...(scenario.topology.source === 'file' ? scenario.topology.drawing.notes : []), ...findings.notes],
    error: findings.error && located(findings.error, scenario.algorithm),
    // A bound is a theorem, and promises nothing once its assumptions are broken.
    bounds: scenario.assumptionsHold ? workBounds(setup, findings) : [],
    expectations,
    warnings: scenario.warnings,
  };
}
