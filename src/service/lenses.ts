import type { CodeLens } from 'vscode-languageserver';
import type { Span } from '../model/source';
import { RUN_SCENARIO_COMMAND } from './contract';
import { rangeOf, type Analysis } from './analysis';

/** Run above each scenario, broken ones too, so that the text does not jump about while it is typed. */
export function runLenses({ document, scenarios }: Analysis): CodeLens[] {
  const lens = (span: Span, title: string, ...scenario: string[]): CodeLens => ({
    range: rangeOf(document, span),
    command: { title, command: RUN_SCENARIO_COMMAND, arguments: [document.uri, ...scenario] },
  });
  if (scenarios.length <= 1) return scenarios.map(({ headSpan }) => lens(headSpan, '$(play) Run'));
  return [
    ...scenarios.map(({ name, headSpan }) => lens(headSpan, '$(play) Run', name)),
    lens(scenarios[0].headSpan, `$(run-all) Run all ${scenarios.length}`),
  ];
}
