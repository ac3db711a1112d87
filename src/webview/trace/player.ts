import { clamp } from '../../figures/geometry';
import { drawnDetail } from '../../figures/network/scene';
import type { Frame, Place, StepFilter, TraceOutline } from '../../model/trace/view/view';
import type { TraceSource } from '../hosts/host';
import { MOST_SENT, timeWithin } from './frame';
import { Pace } from './pace';

/** In seconds: how long a single step forward takes to bring its message in. */
const GLIDE = 0.18;
/** A hidden page is not painted, and must not leap ahead when it is shown again. */
const LONGEST_PAINT_GAP = 0.25;

/** A time that was sought comes back a little off, having been held as a share of a wait. */
const ROUNDING = 1e-7;

export interface Clock {
  /** Waits for the next paint, and gives its time in seconds. */
  nextPaint(): Promise<number>;
  /** If not, messages move only when a step is taken. */
  allowsMotion(): boolean;
}

type Goal = { position: number; glide?: boolean } | { time: number } | { filter: StepFilter; direction: 1 | -1 };

/**
 * Owns the position in a trace. One loop does all the asking, so answers never cross, and of the places wanted while
 * it waits for an answer only the last is fetched.
 */
export class Player {
  frame: Frame | undefined;
  playing = false;
  speed = 1;
  readonly speeds: number[];
  /** Settles when the player has nothing left to do. */
  idle: Promise<void> = Promise.resolve();

  /** How much of the wait for the next step has passed. */
  private progress = 0;
  private goal: Goal | undefined;
  private busy = false;
  private lastPaint: number | undefined;
  private readonly pace: Pace;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly outline: TraceOutline,
    readonly source: TraceSource,
    private readonly clock: Clock,
    start = 0,
  ) {
    this.pace = new Pace(outline);
    this.speeds = this.pace.speeds();
    this.seek(start);
  }

  get position(): number {
    return this.frame?.position ?? 0;
  }

  /** The simulated time on show, which may lie between two steps. */
  get time(): number {
    return this.frame ? timeWithin(this.frame, this.clock.allowsMotion() ? this.progress : 0) : 0;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  seek(position: number): void {
    this.aim({ position: clamp(position, 0, this.outline.steps) });
  }

  seekTime(time: number): void {
    this.aim({ time });
  }

  /** To the nearest step in that direction that passes, if there is one. */
  seekMatch(filter: StepFilter, direction: 1 | -1): void {
    this.aim({ filter, direction });
  }

  /** To the next whole time in that direction. */
  stepTime(direction: 1 | -1): void {
    const now =
      this.goal && 'time' in this.goal ? this.goal.time : this.frame ? timeWithin(this.frame, this.progress) : 0;
    const time = direction > 0 ? Math.floor(now + ROUNDING) + 1 : Math.ceil(now - ROUNDING) - 1;
    if (time < 0) this.seek(0);
    else this.seekTime(Math.min(time, this.outline.duration));
  }

  step(count: number): void {
    const position = clamp(this.destination() + count, 0, this.outline.steps);
    this.aim({ position, glide: !this.goal && position === this.position + 1 && this.clock.allowsMotion() });
  }

  play(): void {
    if (this.destination() === this.outline.steps) this.seek(0);
    this.playing = true;
    this.wake();
  }

  pause(): void {
    this.playing = false;
    this.announce();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Takes an index of `speeds`. */
  setSpeed(index: number): void {
    this.speed = this.speeds[clamp(index, 0, this.speeds.length - 1)];
    this.announce();
  }

  /** Where the player is, or is already on its way to: quick presses of a key all count. */
  private destination(): number {
    return this.goal && 'position' in this.goal ? this.goal.position : this.position;
  }

  private aim(goal: Goal): void {
    this.goal = goal;
    this.playing = false;
    this.wake();
  }

  private wake(): void {
    this.announce();
    if (!this.busy) this.idle = this.work();
  }

  private async work(): Promise<void> {
    this.busy = true;
    this.lastPaint = undefined;
    try {
      while (this.goal || this.playing) {
        if (this.goal) await this.reach(this.goal);
        else await this.playOn();
        this.announce();
      }
    } finally {
      this.busy = false;
    }
  }

  private async reach(goal: Goal): Promise<void> {
    if ('filter' in goal) {
      const position = await this.source.nextMatch(goal.filter, this.position, goal.direction);
      if (position !== null) await this.show(position);
    } else if ('time' in goal) {
      const frame = await this.show(goal);
      this.progress = clamp((goal.time - frame.time) / (frame.nextTime - frame.time), 0, 1) || 0;
    } else {
      const hasWayToGo = this.frame && this.frame.nextTime > this.frame.time;
      while (goal.glide && hasWayToGo && this.goal === goal && this.progress < 1) {
        this.progress = Math.min(1, this.progress + (await this.secondsToPaint()) / GLIDE);
        this.announce();
      }
      await this.show(goal.position);
    }
    if (this.goal === goal) this.goal = undefined;
  }

  private async playOn(): Promise<void> {
    const seconds = (await this.secondsToPaint()) * this.speed;
    const { frame, pace } = this;
    if (!frame || !this.playing || this.goal) return;
    const beat = pace.beat(frame.nextTime - frame.time);
    const spare = seconds - (1 - this.progress) * beat;
    this.progress = Math.min(1, this.progress + seconds / beat);
    if (spare < 0) return;

    // In a long run many steps fall between two paints.
    const next = frame.position + 1;
    const most = next + Math.floor(spare / pace.shortestBeat);
    const reached = await this.show({ time: frame.nextTime + spare * pace.timePerSecond, least: next, most });
    if (reached.position === next) this.progress = Math.min(1, spare / pace.beat(reached.nextTime - reached.time));
    if (reached.position === this.outline.steps && !this.goal) this.playing = false;
  }

  private async show(place: Place): Promise<Frame> {
    this.frame = await this.source.frame(place, drawnDetail(this.outline), MOST_SENT);
    this.progress = 0;
    return this.frame;
  }

  private async secondsToPaint(): Promise<number> {
    const now = await this.clock.nextPaint();
    const seconds = Math.min(now - (this.lastPaint ?? now), LONGEST_PAINT_GAP);
    this.lastPaint = now;
    return seconds;
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
