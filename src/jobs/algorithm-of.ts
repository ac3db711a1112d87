import { ALGORITHMS } from '../algorithms/catalogue';
import type { Algorithm } from '../model/algorithm';
import { lookUp, type Use } from '../model/parameters';
import { heldTo } from './override/held';
import { loadedAlgorithm } from './modules/loaded';

export function algorithmOf(use: Use): Algorithm {
  const algorithm = use.module === undefined ? lookUp(ALGORITHMS, use) : loadedAlgorithm(use.module);
  return use.terms === undefined ? algorithm : heldTo(use.terms, algorithm);
}
