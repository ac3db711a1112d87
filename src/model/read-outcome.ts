import type { ImportedNetwork } from './imported';

/** What comes of reading a topology file. `line` counts from 1, and is absent where the file as a whole is at fault. */
export type ReadOutcome = { network: ImportedNetwork } | { flaw: string; line?: number };
