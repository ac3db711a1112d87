import { TIMER, type Alarm } from './alarms';
import type { Timeline } from './timeline';

/** Up to here the clock holds every whole number, with room for what follows a timer. */
const LAST_EXACT_TIME = 2 ** 52;

/** The pending timers of all processes, by name. */
export class Timers {
  count = 0;
  private readonly pending = new Map<number, Map<string, Alarm>>();

  constructor(
    private readonly timeline: Timeline,
    private readonly fire: (position: number, name: string) => void,
  ) {}

  /** Any delay may be set, since most long timers are cancelled. One that the clock cannot reach ends the run. */
  set(position: number, name: string, delay: number): void {
    const { timeline } = this;
    this.cancel(position, name);
    const due = timeline.now + delay;
    const ring = (): void =>
      due <= LAST_EXACT_TIME
        ? this.fire(position, name)
        : timeline.stop('The next timer is due after the limit of 2^52, past which the clock is not exact.');
    const timers = this.pending.get(position) ?? new Map<string, Alarm>();
    this.pending.set(position, timers.set(name, timeline.alarms.set(due, TIMER, position, ring)));
    this.count++;
    timeline.observer?.timerChanged(name, due);
  }

  cancel(position: number, name: string): void {
    const timers = this.pending.get(position);
    const alarm = timers?.get(name);
    if (alarm === undefined) return;
    timers?.delete(name);
    this.count--;
    this.timeline.alarms.cancel(alarm);
    this.timeline.observer?.timerChanged(name, null);
  }

  cancelAll(position: number): void {
    for (const name of this.pending.get(position)?.keys() ?? []) this.cancel(position, name);
  }
}
