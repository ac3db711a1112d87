import { CompletionItemKind } from 'vscode-languageserver';
import type { Sketch } from '../language/checks/scenario';
import { scenariosAt, type Analysis } from './analysis';
import type { Offer } from './insertions';
import { idAt } from './networks';

const MOST_PROCESSES = 100;
const MOST_LABELS = 1000;

export function pathOffers({ folder }: Analysis, within: string, names: RegExp): Offer[] {
  return (folder?.list(within) ?? [])
    .filter(({ name, isFolder }) => !name.startsWith('.') && (isFolder || names.test(name)))
    .sort((one, other) => Number(one.isFolder) - Number(other.isFolder))
    .map(({ name, isFolder }) =>
      isFolder
        ? { label: `${name}/`, kind: CompletionItemKind.Folder, then: 'suggest' }
        : { label: name, kind: CompletionItemKind.File },
    );
}

export function processOffers(sketches: Sketch[]): Offer[] {
  const { topology, ids } = sketches.find((sketch) => sketch.topology && sketch.ids) ?? {};
  if (!topology || !ids) return [];
  const labels = labelsOf(topology);
  return Array.from({ length: Math.min(topology.facts.n, MOST_PROCESSES) }, (_, position) => {
    const id = idAt(ids, topology.facts.n, position);
    const description = id === undefined ? 'process' : labels[position] || `process at position ${position + 1}`;
    return { label: String(id ?? position + 1), kind: CompletionItemKind.Value, labelDetails: { description } };
  });
}

export function labelOffers(analysis: Analysis, offset: number): Offer[] {
  const topology = scenariosAt(analysis, offset).at(0)?.sketches.at(0)?.topology;
  const labels = labelsOf(topology)
    .slice(0, MOST_LABELS)
    .filter((label) => /^[^"\r\n]+$/.test(label));
  return [...new Set(labels)].map((label) => ({ label, kind: CompletionItemKind.Value }));
}

function labelsOf(topology: Sketch['topology']): string[] {
  return topology?.choice.source === 'file'
    ? (topology.choice.drawing.labels ?? topology.choice.drawing.names ?? [])
    : [];
}
