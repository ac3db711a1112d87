import { Worker } from 'node:worker_threads';

interface Conditions {
  parent: number;
  mostBytes: number;
}

/** Ends this process when its parent has gone, or it has grown too large. A thread watches, as a run holds this one. */
export function tieToParent(conditions: Conditions): void {
  new Worker(`(${watch.toString()})(require)`, { eval: true, workerData: conditions }).unref();
}

/** It runs from its text, so it can use nothing around it. */
function watch(load: NodeJS.Require): void {
  const { parent, mostBytes } = (load('node:worker_threads') as { workerData: Conditions }).workerData;
  const { writeSync } = load('node:fs') as typeof import('node:fs');
  setInterval(() => {
    const isTooLarge = process.memoryUsage.rss() > mostBytes;
    if (!isTooLarge && process.ppid === parent) return;
    try {
      // In V8's words, which the parent knows.
      if (isTooLarge) writeSync(2, '\nFATAL ERROR: out of memory\n');
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 50);
}
