import { readFileSync } from 'node:fs';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const KEY = 'election-lab unsaved texts';

/** By full path. They stand in for the files, in this thread and in those that it starts later. */
export function useUnsaved(texts: Record<string, string>): void {
  setEnvironmentData(KEY, texts);
}

export function readCode(path: string): string {
  const unsaved = getEnvironmentData(KEY) as Record<string, string> | undefined;
  return unsaved?.[path] ?? new TextDecoder().decode(readFileSync(path));
}
