import { parse } from 'node:path';
import { OwnAlgorithm } from './own-algorithm';
import { Program } from './program';

/** By the path of the module, in this thread. */
const loaded = new Map<string, OwnAlgorithm>();
/** Those that a script has handed over, by a path that no file has. */
const lent = new Map<string, object>();
let loans = 0;

/** Runs the module as it is now, even if it has run before. */
export function loadAlgorithm(path: string): OwnAlgorithm {
  const program = new Program();
  const object = lent.get(path);
  const algorithm =
    object === undefined
      ? new OwnAlgorithm(parse(path).name, program, () => program.load(path))
      : new OwnAlgorithm('own', program, () => ({ default: object }));
  loaded.set(path, algorithm);
  return algorithm;
}

/** A thread of a sweep loads the module when it first meets it. */
export function loadedAlgorithm(path: string): OwnAlgorithm {
  return loaded.get(path) ?? loadAlgorithm(path);
}

export function isLent(path: string): boolean {
  return lent.has(path);
}

/** While `work` lasts, scenarios in this thread can name the object as if it were a module. */
export async function lending<Result>(algorithm: object, work: (path: string) => Promise<Result>): Promise<Result> {
  const path = `<script ${++loans}>.js`;
  lent.set(path, algorithm);
  try {
    return await work(path);
  } finally {
    lent.delete(path);
    loaded.delete(path);
  }
}
