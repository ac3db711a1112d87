import type { CodeLens } from 'vscode-languageserver';
import type { Span } from '../model/source';
import { RUN_SCENARIO_COMMAND } from './contract';
import { rangeOf, type Analysis } from './analysis';

// A lens swallows an ordinary space after its icon.
const RUN = '$(play)\u00a0Run';
const RUN_ALL = '$(run-all)\u00a0Run all';

/** Run above each scenario, broken ones too, so that the text does not jump about while it is typed. */
export function runLenses({ document, scenarios }: Analysis): CodeLens[] {
  const lens = (span: Span, title: string, ...scenario: string[]): CodeLens => ({
    range: rangeOf(document, span),
    command: { title, command: RUN_SCENARIO_COMMAND, arguments: [document.uri, ...scenario] },
  });
  if (scenarios.length <= 1) return scenarios.map(({ headSpan }) => lens(headSpan, RUN));
  return [
    ...scenarios.map(({ name, headSpan }) => lens(headSpan, RUN, name)),
    lens(scenarios[0].headSpan, `${RUN_ALL} ${scenarios.length}`),
  ];
}
