// What an editor must know of the language server beyond the standard protocol.

import type { Range } from 'vscode-languageserver';

/** The command behind a code lens. Its arguments are the document's URI and, unless all are to run, a scenario's name. */
export const RUN_SCENARIO_COMMAND = 'electionLab.runScenario';

/** These take the same arguments. One searches every schedule, and the other looks for a run that fails and opens it. */
export const VERIFY_SCENARIO_COMMAND = 'electionLab.verifyScenario';
export const SHOW_FAILURE_COMMAND = 'electionLab.showFailure';

/** Takes a document and a position, and answers with `ScenarioChoices`. */
export const SCENARIOS_REQUEST = 'elect/scenarios';

export interface ScenarioChoices {
  scenarios: { name: string; description: string }[];
  /** The name of the scenario that the cursor is in. */
  current?: string;
}

/** Takes `{ text }`, so that the file need not be open, and answers with a `ListedScenario` for each scenario. */
export const LIST_REQUEST = 'elect/list';

export interface ListedScenario {
  /** Absent in a file with no block. */
  name?: string;
  range: Range;
}

/** Takes a document and a position, and answers with a `TopologyPreview`, or `null` where there is no network. */
export const PREVIEW_REQUEST = 'elect/preview';

export interface TopologyPreview {
  title: string;
  size: string;
  /** Its colours are CSS variables with the viewer's names. Absent for a network that is too large to read. */
  svg?: string;
}
