import { TIMER, type Alarm } from './alarms';
import type { Timeline } from './timeline';

/** Up to here the clock holds every whole number, with room for what follows a timer. */
export const LAST_EXACT_TIME = 2 ** 52;
export const BEYOND_THE_CLOCK = 'The next timer is due after the limit of 2^52, past which the clock is not exact.';

/** The pending timers of all processes, by name. */
export class Timers {
  count = 0;
  /** By position. */
  private readonly pending: (Map<string, Alarm> | undefined)[] = [];

  constructor(
    private readonly timeline: Timeline,
    private readonly fire: (position: number, name: string) => void,
  ) {}

  /** Any delay may be set, since most long timers are cancelled. One that the clock cannot reach ends the run. */
  set(position: number, name: string, delay: number): void {
    const { timeline } = this;
    this.cancel(position, name);
    const due = timeline.now + delay;
    const ring = (): void => (due <= LAST_EXACT_TIME ? this.fire(position, name) : timeline.stop(BEYOND_THE_CLOCK));
    const timers = this.pending[position] ?? new Map<string, Alarm>();
    this.pending[position] = timers.set(name, timeline.alarms.set(due, TIMER, position, ring));
    this.count++;
    timeline.observer?.timerChanged(name, due);
  }

  cancel(position: number, name: string): void {
    const timers = this.pending[position];
    const alarm = timers?.get(name);
    if (alarm === undefined) return;
    timers?.delete(name);
    this.count--;
    this.timeline.alarms.cancel(alarm);
    this.timeline.observer?.timerChanged(name, null);
  }

  /** Puts a timer before those that tie with it. Says whether it is pending and among the earliest. */
  hasten(position: number, name: string): boolean {
    const { alarms } = this.timeline;
    const alarm = this.pending[position]?.get(name);
    if (alarm === undefined) return false;
    if (alarms.rank !== TIMER) return true;
    const { time } = alarms;
    if (alarm.time > time * (1 + 1e-9)) return false;
    alarms.cancel(alarm);
    this.pending[position]?.set(name, alarms.set(time, TIMER, -1, alarm.ring));
    return true;
  }

  cancelAll(position: number): void {
    for (const name of this.pending[position]?.keys() ?? []) this.cancel(position, name);
  }
}
