import { choose } from '../../model/choose';
import type { Detection } from '../../model/faults';
import { Dice } from '../../model/random';
import { formatNumber } from '../../model/wording';
import { WAKEUP } from '../alarms';
import type { Stage } from './stage';

/** Repeats in a row after which a run is taken never to settle. */
const MOST_REPEATS = 10_000;

/** Tells processes that their leader is gone. */
export class Detectors {
  /** Notices that are due. */
  pending = 0;
  private repeats = 0;
  private readonly dice: Dice;

  constructor(
    private readonly stage: Stage,
    private readonly detection: Detection<number>,
  ) {
    this.dice = new Dice(stage.election.seed, 'detectors');
  }

  leaderDied(): void {
    this.schedule(false);
  }

  /** Nothing else is pending, so whoever still lacks a live leader would wait for ever. */
  whenIdle(): void {
    if (this.stage.population.orphans().length === 0) {
      this.repeats = 0;
      return;
    }
    // While a scheduled fault may yet change things, repeats are no sign of an endless run.
    if (this.stage.timeline.alarms.isEmpty) this.repeats++;
    if (this.repeats <= MOST_REPEATS) return this.schedule(true);
    const limit = formatNumber(MOST_REPEATS);
    this.stage.timeline.stop(
      `The run does not settle: some process still has no live leader after the limit of ${limit} detections in a row.`,
    );
  }

  private pick(count: number, orphans: number[]): number[] {
    const seeded = choose({ pick: 'random', count }, orphans, this.dice);
    return orphans.length === 0 ? seeded : (this.stage.steersman?.pick(orphans, seeded) ?? seeded);
  }

  private schedule(isRepeat: boolean): void {
    const { timeline, stepper } = this.stage;
    this.pending++;
    timeline.alarms.set(timeline.now + this.detection.after, WAKEUP, 1, () => {
      this.pending--;
      const orphans = this.stage.population.orphans();
      const { who } = this.detection;
      const listed = who.pick === 'random' ? this.pick(who.count, orphans) : choose(who, orphans, this.dice);
      const chosen = listed.length === 0 && isRepeat ? this.pick(1, orphans) : listed;
      for (const position of chosen) this.stage.step('notice', position, () => stepper.notice(position));
    });
  }
}
