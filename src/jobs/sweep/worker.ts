import { runBlock, type Block, type BlockResult } from './block';

export default function work(block: Block): BlockResult {
  return runBlock(block);
}
