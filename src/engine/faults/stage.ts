import type { Election } from '../../model/election';
import type { Cause } from '../../model/trace/trace';
import type { Channels } from '../channels';
import type { Judge } from '../judging/judge';
import type { Population } from '../population';
import type { Stepper } from '../stepper';
import type { Timeline } from '../timeline';
import type { Timers } from '../timers';
import type { Traffic } from '../traffic';

/** A simulation, as the things that happen to it see it. */
export interface Stage {
  readonly election: Election;
  readonly timeline: Timeline;
  readonly stepper: Stepper;
  readonly population: Population;
  readonly channels: Channels;
  readonly timers: Timers;
  readonly traffic: Traffic;
  readonly judge: Judge;
  readonly steersman?: { pick(eligible: number[], seeded: number[]): number[] };
  step(cause: Cause, position: number, handle: () => void): void;
}
