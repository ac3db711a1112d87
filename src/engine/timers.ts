import { TIMER, type Alarm } from './alarms';
import type { Timeline } from './timeline';

/** Up to here the clock holds every whole number, with room for what follows a timer. */
export const LAST_EXACT_TIME = 2 ** 52;
export const BEYOND_THE_CLOCK = 'The next timer is due after the limit of 2^52, past which the clock is not exact.';

/** The pending timers of all processes, by name. */
export class Timers {
  count = 0;
  /** By position. Most processes have one timer at a time, and so never need a map. */
  private readonly sole: (Alarm | undefined)[];
  private readonly further = new Map<number, Map<string, Alarm>>();
  private readonly ring = ({ time, process, name }: Alarm): void =>
    time <= LAST_EXACT_TIME ? this.fire(process, name) : this.timeline.stop(BEYOND_THE_CLOCK);

  constructor(
    processes: number,
    private readonly timeline: Timeline,
    private readonly fire: (position: number, name: string) => void,
  ) {
    this.sole = new Array<Alarm | undefined>(processes);
  }

  /** Any delay may be set, since most long timers are cancelled. One that the clock cannot reach ends the run. */
  set(position: number, name: string, delay: number): void {
    const { timeline } = this;
    this.cancel(position, name);
    const due = timeline.now + delay;
    this.keep(position, timeline.alarms.set(due, TIMER, position, this.ring, name));
    timeline.observer?.timerChanged(name, due);
  }

  cancel(position: number, name: string): void {
    const alarm = this.find(position, name);
    if (alarm === undefined) return;
    this.discard(position, alarm);
    this.timeline.observer?.timerChanged(name, null);
  }

  /** Puts a timer before those that tie with it. Says whether it is pending and among the earliest. */
  hasten(position: number, name: string): boolean {
    const { alarms } = this.timeline;
    const alarm = this.find(position, name);
    if (alarm === undefined) return false;
    if (alarms.rank !== TIMER) return true;
    const { time } = alarms;
    if (alarm.time > time * (1 + 1e-9)) return false;
    const hastened = alarms.set(time, TIMER, -1, () => alarm.ring(alarm), name);
    this.discard(position, alarm);
    this.keep(position, hastened);
    return true;
  }

  cancelAll(position: number): void {
    const sole = this.sole[position];
    if (sole !== undefined) this.cancel(position, sole.name);
    for (const name of this.further.get(position)?.keys() ?? []) this.cancel(position, name);
  }

  private find(position: number, name: string): Alarm | undefined {
    const sole = this.sole[position];
    if (sole?.name === name) return sole;
    return this.further.size === 0 ? undefined : this.further.get(position)?.get(name);
  }

  private keep(position: number, alarm: Alarm): void {
    this.count++;
    if (this.sole[position] === undefined) this.sole[position] = alarm;
    else this.further.set(position, (this.further.get(position) ?? new Map<string, Alarm>()).set(alarm.name, alarm));
  }

  private discard(position: number, alarm: Alarm): void {
    this.count--;
    this.timeline.alarms.cancel(alarm);
    if (this.sole[position] === alarm) this.sole[position] = undefined;
    else this.further.get(position)?.delete(alarm.name);
  }
}
