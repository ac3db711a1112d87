import type { Algorithm } from '../model/algorithm';
import { bully } from './bully/bully';
import { electionCommission } from './bully/election-commission';
import { garciaMolina } from './bully/garcia-molina';
import { kordafshari } from './bully/kordafshari';
import { listRing } from './bully/list-ring';
import { mamun } from './bully/mamun';
import { floodmax } from './network/floodmax';
import { phase } from './network/phase';
import { tree } from './network/tree';
import { rfBully } from './resource/rf-bully';
import { rfRing } from './resource/rf-ring';
import { changRoberts } from './ring/chang-roberts';
import { franklin } from './ring/franklin';
import { fredericksonLynch } from './ring/frederickson-lynch';
import { hirschbergSinclair } from './ring/hirschberg-sinclair';
import { itaiRodeh } from './ring/itai-rodeh';
import { lelann } from './ring/lelann';
import { peterson } from './ring/peterson';
import { extinction } from './waves/extinction';

export const ALGORITHMS: readonly Algorithm[] = [
  lelann,
  changRoberts,
  peterson,
  hirschbergSinclair,
  franklin,
  fredericksonLynch,
  itaiRodeh,
  tree,
  phase,
  floodmax,
  extinction,
  bully,
  garciaMolina,
  kordafshari,
  mamun,
  electionCommission,
  listRing,
  rfBully,
  rfRing,
];
