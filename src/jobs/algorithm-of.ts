import { ALGORITHMS } from '../algorithms/catalogue';
import type { Algorithm } from '../model/algorithm';
import { lookUp, type Use } from '../model/parameters';
import { loadedAlgorithm } from './modules/loaded';

export function algorithmOf(use: Use): Algorithm {
  return use.module === undefined ? lookUp(ALGORITHMS, use) : loadedAlgorithm(use.module);
}
