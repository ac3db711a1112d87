import type { Position } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Sketch } from '../language/checks/scenario';
import { parse } from '../language/syntax/parse';
import { rangeOf, scenariosAt, touches, type Analysis } from './analysis';
import type { ListedScenario, ScenarioChoices } from './contract';

/** What "Run Election" could mean with the cursor here. */
export function scenarioChoices({ document, scenarios }: Analysis, cursor: Position): ScenarioChoices {
  const offset = document.offsetAt(cursor);
  return {
    scenarios: scenarios.map(({ name, study }) => ({
      name,
      description: [...new Set(study?.points.map(({ algorithm }) => algorithm.name))].join(', '),
    })),
    current: scenarios.find(({ span }) => touches(span, { start: offset, end: offset }))?.name,
  };
}

/** It only parses, so that listing a whole workspace reads none of the files that its scenarios name. */
export function listScenarios(text: string): ListedScenario[] {
  const document = TextDocument.create('', '', 0, text);
  const { file } = parse(text);
  if (file?.hasBlocks) return file.blocks.map(({ name, span }) => ({ name, range: rangeOf(document, span) }));
  const first = file?.defaults.at(0);
  return first ? [{ range: rangeOf(document, { start: first.span.start, end: text.trimEnd().length }) }] : [];
}

/** A point whose topology is under the cursor, or else the first of the scenario there. */
export function sketchAt(analysis: Analysis, cursor: Position): Sketch | undefined {
  const offset = analysis.document.offsetAt(cursor);
  const sketches = scenariosAt(analysis, offset).flatMap((scenario) => scenario.sketches);
  return (
    sketches.find(({ topology }) => topology && touches(topology.span, { start: offset, end: offset })) ??
    sketches.find(({ topology }) => topology)
  );
}
