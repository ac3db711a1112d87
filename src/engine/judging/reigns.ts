/** Where a run stands. */
export interface Moment {
  readonly now: number;
  readonly events: number;
}

/** Follows how many processes lead. */
export class Reigns {
  /** How often a process became leader. */
  wins = 0;
  /** When there last came to be no leader, one, or several. */
  since: Moment = { now: 0, events: 0 };
  private leaderlessBefore = 0;
  private overlapBefore = 0;

  constructor(
    public leaders: number,
    private readonly moment: Moment,
  ) {}

  /** The time so far with no live leader. */
  get leaderless(): number {
    return this.leaderlessBefore + (this.leaders === 0 ? this.moment.now - this.since.now : 0);
  }

  /** The time so far with several. */
  get overlap(): number {
    return this.overlapBefore + (this.leaders > 1 ? this.moment.now - this.since.now : 0);
  }

  change(by: 1 | -1): void {
    if (this.leaders < 2 || this.leaders + by < 2) {
      this.leaderlessBefore = this.leaderless;
      this.overlapBefore = this.overlap;
      this.since = { now: this.moment.now, events: this.moment.events };
    }
    this.leaders += by;
    if (by > 0) this.wins++;
  }
}
