import type { Position } from 'vscode-languageserver';
import type { ScenarioChoices } from './contract';
import { touches, type Analysis } from './analysis';

/** What "Run Election" could mean with the cursor here. */
export function scenarioChoices({ document, scenarios }: Analysis, cursor: Position): ScenarioChoices {
  const offset = document.offsetAt(cursor);
  return {
    scenarios: scenarios.map(({ name, study }) => ({ name, description: [...new Set(study?.points.map(({ algorithm }) => algorithm.name))].join(', ') })),
    current: scenarios.find(({ span }) => touches(span, { start: offset, end: offset }))?.name,
  };
}
