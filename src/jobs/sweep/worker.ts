import { deserialize } from 'node:v8';
import type { Scenario } from '../../model/scenario';
import { Preparation } from '../setup';
import { runBlock, type Block, type BlockResult } from './block';

/** A scenario in memory that the threads share, because it may hold a large network and goes with every block. */
export interface SharedScenario {
  id: number;
  bytes: Uint8Array;
}

let last: { id: number; preparation: Preparation } | undefined;

export default function work({
  scenario: { id, bytes },
  ...block
}: Omit<Block, 'scenario'> & { scenario: SharedScenario }): BlockResult {
  if (last?.id !== id) last = { id, preparation: new Preparation(deserialize(bytes) as Scenario) };
  return runBlock(last.preparation, block);
}
