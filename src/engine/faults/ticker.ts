import type { Periodic } from '../../model/algorithm';
import { DEAD } from '../../model/process';
import { WAKEUP } from '../alarms';
import type { Stage } from './stage';

/** Has every live process start at 0 and after each period: up to `until`, and then until a tick is clean. */
export class Ticker {
  hasBegun = false;
  private lastUpset = -Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly periodic: Periodic,
    private readonly beforeTick: () => void,
  ) {}

  begin(): void {
    this.schedule(0);
  }

  /** A process has crashed or recovered. */
  upset(): void {
    this.lastUpset = this.stage.timeline.now;
  }

  private schedule(number: number): void {
    const { timeline, election, stepper, population } = this.stage;
    const { every, timeout = stepper.knows.roundTrip } = this.periodic;
    const time = number * every;
    timeline.alarms.set(time, WAKEUP, 0, () => {
      const previousWasClean = this.lastUpset < time - every - timeout;
      // 3 × 0.1 is not after 0.3.
      const isLate = time > (election.faults.until ?? 0) * (1 + 1e-12);
      if (isLate && previousWasClean) return;
      this.hasBegun = true;
      const live = population.where((status) => status !== DEAD);
      if (live.length > 0) this.beforeTick();
      for (const position of live) this.stage.step('tick', position, () => stepper.start(position));
      if (live.length > 0) this.schedule(number + 1);
      // With nobody alive, no tick matters before something else has happened.
      else if (!timeline.alarms.isEmpty) this.schedule(Math.max(number + 1, Math.floor(timeline.alarms.time / every)));
    });
  }
}
