import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { formatNumber } from '../../model/wording';

const MOST_PRINTS = 10_000;

let isMuted = false;
let mutedPrints = 0;

/** The `console` of a user's module. It writes to standard error, because standard output may be JSON. */
export function moduleConsole(): Console {
  let prints = 0;
  const stream = new Writable({
    write(chunk: Buffer, _, done) {
      if (isMuted) mutedPrints++;
      else if (++prints <= MOST_PRINTS) process.stderr.write(chunk);
      else if (prints === MOST_PRINTS + 1)
        process.stderr.write(`Only the first ${formatNumber(MOST_PRINTS)} prints are shown.\n`);
      done();
    },
  });
  return new Console(stream);
}

/** For a repeat of a run, whose prints would only be the same again. Also says whether there were any. */
export function muted<Result>(repeat: () => Result): { result: Result; prints: boolean } {
  const before = { isMuted, mutedPrints };
  isMuted = true;
  try {
    return { result: repeat(), prints: mutedPrints > before.mutedPrints };
  } finally {
    isMuted = before.isMuted;
  }
}

/** After a repeat that was interrupted. */
export function unmute(): void {
  isMuted = false;
}
