import { printable } from './output/terminal';
import { errorTerminal } from './supervisor';

/** A bar for anything quicker would only flicker. */
const PATIENCE_MS = 400;

export interface ProgressBar {
  show(done: number, planned: number): void;
  stop(): void;
}

/** Nothing unless there is a terminal to show it. */
export async function progressBar(name: string): Promise<ProgressBar | undefined> {
  const stream = errorTerminal();
  if (stream === undefined) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const label = printable(name).replace(/[{}]/g, '').slice(0, 30);
  const bar = new SingleBar(
    { stream, format: `${label} {bar} {percentage}%, {eta_formatted} left`, clearOnComplete: true, barsize: 24 },
    Presets.shades_classic,
  );
  const began = performance.now();
  return {
    show(done, planned) {
      if (bar.isActive) bar.update(done);
      else if (performance.now() - began > PATIENCE_MS) bar.start(planned, done);
    },
    stop: () => bar.stop(),
  };
}
