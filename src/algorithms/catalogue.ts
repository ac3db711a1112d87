import type { Algorithm } from '../model/algorithm';
import { phase } from './network/phase';
import { tree } from './network/tree';
import { changRoberts } from './ring/chang-roberts';
import { franklin } from './ring/franklin';
import { hirschbergSinclair } from './ring/hirschberg-sinclair';
import { lelann } from './ring/lelann';
import { peterson } from './ring/peterson';
import { extinction } from './waves/extinction';

export const ALGORITHMS: readonly Algorithm[] = [
  lelann,
  changRoberts,
  peterson,
  hirschbergSinclair,
  franklin,
  tree,
  phase,
  extinction,
];
