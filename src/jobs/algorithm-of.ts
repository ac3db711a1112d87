import { ALGORITHMS } from '../algorithms/catalogue';
import type { Algorithm } from '../model/algorithm';
import { lookUp, type Use } from '../model/parameters';

export function algorithmOf(use: Use): Algorithm {
  return lookUp(ALGORITHMS, use);
}
