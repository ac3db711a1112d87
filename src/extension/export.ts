import { posix } from 'node:path';
import { QuickPickItemKind, window, type QuickPickItem, type Uri } from 'vscode';
import type { JobRunner } from '../jobs/child/runner';
import type { ExportRequest, Viewpoint } from '../model/trace/view/view';
import type { FileRequest } from '../protocol/job';
import type { FromPanel } from '../protocol/panel';
import { chooseFile, writeAndOffer } from './save';

interface Offer extends QuickPickItem {
  /** How the file's name ends. */
  ending?: string;
  request?(viewpoint: Viewpoint, fileName: string): FileRequest;
}

const offer = (
  label: string,
  description: string,
  ending: string,
  format: ExportRequest['format'],
  figure: ExportRequest['figure'] = 'space-time',
): Offer => ({
  label,
  description,
  ending,
  request: (viewpoint) => ({ format, figure, viewpoint }),
});
const heading = (label: string): Offer => ({ label, kind: QuickPickItemKind.Separator });

const OFFERS: Offer[] = [
  { label: 'Trace', description: 'opens again without the scenario', ending: '.elect-trace', request: () => 'trace' },
  {
    label: 'Web page',
    description: 'one HTML file, for any browser',
    ending: '.html',
    request: (_, fileName) => ({ format: 'page', fileName }),
  },
  heading('Figures'),
  offer('Network as SVG', 'at this step', '-network.svg', 'svg', 'network'),
  offer('Network as TikZ', 'at this step', '-network.tex', 'tikz', 'network'),
  offer('Space-time diagram as SVG', '', '-space-time.svg', 'svg'),
  offer('Space-time diagram as TikZ', '', '-space-time.tex', 'tikz'),
  offer('Mermaid', 'a sequence diagram', '.mmd', 'mermaid'),
  heading('Logs'),
  offer('ShiViz', 'with vector clocks', '.log', 'shiviz'),
  offer('JSON Lines', 'a line for each step', '.jsonl', 'jsonl'),
];

/** Asks what to write and where, and suggests a place beside `source`. */
export async function exportFromPanel(
  runner: JobRunner,
  { job, run, viewpoint }: Extract<FromPanel, { type: 'export' }>,
  source: Uri,
): Promise<void> {
  const chosen = await window.showQuickPick(OFFERS, {
    placeHolder: 'Save or export this run',
    matchOnDescription: true,
  });
  if (!chosen?.request) return;
  const target = await chooseFile(source, `${posix.parse(source.path).name}${chosen.ending}`, chosen.label);
  if (!target) return;
  const { bytes, note } = await runner.export({ job, run }, chosen.request(viewpoint, posix.basename(source.path)));
  await writeAndOffer(target, bytes, chosen.label, note);
}
