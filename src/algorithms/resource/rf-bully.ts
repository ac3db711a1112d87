import { defineAlgorithm } from '../../model/algorithm';
import { choice, nonNegative, optional } from '../../model/parameters';
import { EVERY, TIMEOUT, trustingTimeouts } from '../bully/timing';
import { interval } from './interval';
import { triggered } from './triggered';

export const rfBully = defineAlgorithm({
  name: 'rf-bully',
  title: 'Resource-based bully',
  summary:
    'The process with the most resources leads. Factors within delta of the greatest tie, and the highest ID wins the tie.',
  parameters: {
    delta: optional(nonNegative('how far below the greatest factor still counts as a tie'), 1),
    candidates: choice(
      "who takes part without `every`, those not below the detector's factor or those near the greatest",
      ['above', 'top'],
    ),
    ...TIMEOUT,
    ...EVERY,
  },
  protocol: ({ delta, candidates, timeout, every }) => ({
    needs: { network: 'complete' },
    tolerates: ['crash', 'recovery'],
    elects: 'max',
    winner: { richestWithin: delta },
    informsAll: true,
    ...trustingTimeouts(timeout, every),
    ...(every === undefined ? triggered({ delta, candidates, timeout }) : interval(delta, timeout)),
  }),
});
