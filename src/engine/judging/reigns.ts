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
  private leaderless = 0;
  private overlap = 0;

  constructor(
    public leaders: number,
    private readonly moment: Moment,
  ) {}

  change(by: 1 | -1): void {
    const before = this.leaders;
    if (before < 2 || before + by < 2) {
      ({ leaderless: this.leaderless, overlap: this.overlap } = this.totals());
      this.since = { now: this.moment.now, events: this.moment.events };
    }
    this.leaders += by;
    if (by > 0) this.wins++;
  }

  /** The time so far with no live leader, and with several. */
  totals(): { leaderless: number; overlap: number } {
    const elapsed = this.moment.now - this.since.now;
    return {
      leaderless: this.leaderless + (this.leaders === 0 ? elapsed : 0),
      overlap: this.overlap + (this.leaders > 1 ? elapsed : 0),
    };
  }
}
