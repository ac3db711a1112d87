import type { Drawing } from './network';

/** Plain layouts look alike, so no file name ever chooses one. */
export const PLAIN_FORMATS = ['edges', 'adjacency', 'matrix', 'ring'] as const;
export const FILE_FORMATS = [...PLAIN_FORMATS, 'graphml', 'gml', 'dot', 'csv'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** How to make a network of a file. */
export interface Reading {
  format: FileFormat;
  /** As the file says where absent. */
  directed?: boolean;
  part: 'all' | 'largest';
}

/** The network of a topology file. It is shared by all who name the file, so nobody may change it. */
export interface ImportedNetwork extends Drawing {
  /** By position: what the file's links call each process. Absent where these are the IDs. */
  names?: string[];
  /** By position, and empty for a process that has none. Absent where none has. */
  labels?: string[];
  /** Sentences on how the file was read: its format, its direction, and where the IDs come from. */
  account: string[];
  /** Sentences on what was merged, dropped or taken as a count. Every result repeats them. */
  notes: string[];
}

/** What a scenario's `file(…)` stands for. */
export interface TopologyFile {
  source: 'file';
  /** As the scenario has it, and in full. */
  written: string;
  path: string;
  reading: Reading;
  drawing: ImportedNetwork;
}

const EXTENSIONS: Record<string, FileFormat> = { graphml: 'graphml', gml: 'gml', dot: 'dot', gv: 'dot', csv: 'csv' };
export const TOPOLOGY_EXTENSIONS = Object.keys(EXTENSIONS);

export function formatOf(path: string): FileFormat | undefined {
  const extension = TOPOLOGY_EXTENSIONS.find((known) => path.toLowerCase().endsWith(`.${known}`));
  return extension === undefined ? undefined : EXTENSIONS[extension];
}

/** As a scenario would spell it, defaults left out. */
export function spellFile({
  written,
  reading: { format, directed, part },
}: Pick<TopologyFile, 'written' | 'reading'>): string {
  const given = [
    `"${written}"`,
    format !== formatOf(written) && `format: ${format}`,
    directed !== undefined && `directed: ${directed}`,
    part !== 'all' && `part: ${part}`,
  ];
  return `file(${given.filter((each) => each !== false).join(', ')})`;
}

/** What comes of reading a topology file. `line` counts from 1, and is absent where the file as a whole is at fault. */
export type ReadOutcome = { network: ImportedNetwork } | { flaw: string; line?: number };
