import type { AlgorithmFailure } from '../model/result';
import type { Cause } from '../model/trace/trace';
import { counted } from '../model/wording';
import { Delivery, FRACTIONAL } from './agenda/agenda';
import { Alarms } from './alarms';
import { failureOf, handlerFor } from './algorithm-error';
import type { Observer } from './observer';

const PROGRESS_EVERY = 1 << 16;

export type OnProgress = (events: number) => void;

/** The clock of a run, and the count of its steps. */
export class Timeline {
  /** The latest delivery. Its time is the clock. */
  readonly delivery = new Delivery();
  readonly alarms = new Alarms();
  observer: Observer | undefined = undefined;
  /** Runs at the end of each step. */
  afterStep: (() => void) | undefined = undefined;
  events = 0;
  /** The time of the last delivery or change of status. */
  lastActivity = FRACTIONAL;
  /** Why the run has stopped early, once it has. */
  cutShort: string | undefined = undefined;
  error: AlgorithmFailure | undefined = undefined;
  /** The count of events at which to look up from the work: to report progress, or to stop. */
  private pauseAt = 0;
  /** Of the step that the observer is looking at. */
  private cause: Cause = 'start';

  constructor(
    private readonly limit: number,
    private readonly onProgress?: OnProgress,
  ) {
    this.lastActivity = 0;
  }

  get now(): number {
    return this.delivery.time;
  }

  set now(time: number) {
    this.delivery.time = time;
  }

  /** Says whether the step may be taken. */
  beginStep(cause: Cause, position: number): boolean {
    if (this.events >= this.pauseAt && !this.resume()) return false;
    this.events++;
    if (this.observer !== undefined) this.report(this.observer, cause, position);
    return true;
  }

  private report(observer: Observer, cause: Cause, position: number): void {
    this.cause = cause;
    observer.stepBegins(cause, this.delivery, position);
  }

  endStep(): void {
    if (this.afterStep !== undefined || this.observer !== undefined) this.review();
  }

  private review(): void {
    try {
      this.afterStep?.();
    } catch (error) {
      this.fail(error, 'invariant');
    }
    try {
      this.observer?.stepEnds();
    } catch (error) {
      this.fail(error, handlerFor(this.cause));
    }
    if (this.observer?.full) this.pauseAt = 0;
  }

  noteActivity(): void {
    if (this.delivery.time > this.lastActivity) this.lastActivity = this.delivery.time;
  }

  stop(reason: string): void {
    this.cutShort ??= reason;
    this.pauseAt = 0;
  }

  fail(error: unknown, handler: string): void {
    this.error ??= failureOf(error, handler);
    this.stop(this.error.message);
  }

  private resume(): boolean {
    if (this.observer?.full) this.stop('The trace is full.');
    if (this.events >= this.limit) {
      this.stop(`The run reached its limit of ${counted(this.limit, 'event')}. A larger \`limit\` lets it go on.`);
    }
    if (this.cutShort !== undefined) return false;
    if (this.events > 0) this.onProgress?.(this.events);
    this.pauseAt = Math.min(this.events + PROGRESS_EVERY, this.limit);
    return true;
  }
}
