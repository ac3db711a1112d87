import { QuickPickItemKind, window } from 'vscode';
import type { QuickPickItem, TextDocument, TextEditor, Uri } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Goal } from '../protocol/job';
import { SCENARIOS_REQUEST, type ScenarioChoices } from '../service/contract';

export const LANGUAGE = 'elect';

/** What to run. */
export interface Target {
  document: TextDocument;
  /** Absent for all of the document's scenarios. */
  scenario?: string;
  goal?: Goal;
}

/** The active editor if it holds scenarios, else a visible one that does. With a URI, only an editor of that document. */
export function scenarioEditor(uri?: Uri): TextEditor | undefined {
  return [window.activeTextEditor, ...window.visibleTextEditors].find(
    (editor) => editor?.document.languageId === LANGUAGE && (!uri || editor.document.uri.toString() === uri.toString()),
  );
}

/** The only scenario or the one at the cursor, else the user's pick. Nothing if they decline. */
export async function chooseTarget(editor: TextEditor, server: LanguageClient): Promise<Target | undefined> {
  const { document, selection } = editor;
  const { scenarios, current } = await server.sendRequest<ScenarioChoices>(
    SCENARIOS_REQUEST,
    server.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active),
  );
  if (scenarios.length <= 1) return { document };
  if (current !== undefined) return { document, scenario: current };

  const picked = await window.showQuickPick<QuickPickItem & Pick<Target, 'scenario'>>(
    [
      { label: '$(run-all) All scenarios' },
      { label: '', kind: QuickPickItemKind.Separator },
      ...scenarios.map(({ name, description }) => ({ label: `$(play) ${name}`, description, scenario: name })),
    ],
    { placeHolder: 'Choose the scenario to run', matchOnDescription: true },
  );
  return picked && { document, scenario: picked.scenario };
}
