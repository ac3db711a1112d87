import type { RunResult } from '../../model/result';
import { recall, remember } from '../memory';
import type { Player } from './player';

interface Bookmark {
  run: string;
  position: number;
}

/** Only a page's first run is one that the reader left. A later one was asked for, and opens at its start. */
let isFirstRun = true;

/** Takes the player back to where this run was left before the page was reloaded, and notes where it stops from now on. */
export function keepPlace(player: Player, { scenario, seed, events, time }: RunResult): () => void {
  const run = JSON.stringify([scenario, seed, events, time]);
  const left = recall<Bookmark>('bookmark');
  if (isFirstRun && left?.run === run) player.seek(left.position);
  isFirstRun = false;
  let noted: number | undefined;
  return player.subscribe(() => {
    if (player.playing || player.position === noted) return;
    noted = player.position;
    remember('bookmark', { run, position: noted } satisfies Bookmark);
  });
}
