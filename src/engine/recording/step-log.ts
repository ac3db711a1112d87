import { withRoom } from '../../model/growth';
import { CAUSES, type Cause, type Trace } from '../../model/trace/trace';

const DELIVERY = CAUSES.indexOf('delivery');

/** The steps of a trace. Its columns grow together, so a step costs one look at their room. */
export class StepLog {
  length = 0;
  private time = new Float64Array(0);
  private process = new Int32Array(0);
  private cause = new Uint8Array(0);
  private rule = new Uint8Array(0);
  private subject = new Int32Array(0);
  private firstMessage = new Int32Array(1);
  private firstChange = new Int32Array(1);

  get lastTime(): number {
    return this.time[this.length - 1];
  }

  begin(cause: Cause, clock: { readonly time: number }, position: number): void {
    const step = this.length++;
    if (step === this.time.length) this.grow();
    this.time[step] = clock.time;
    this.process[step] = position;
    this.cause[step] = cause === 'delivery' ? DELIVERY : CAUSES.indexOf(cause);
    this.subject[step] = -1;
  }

  setRule(rule: number): void {
    this.rule[this.length - 1] = rule;
  }

  setSubject(subject: number): void {
    this.subject[this.length - 1] = subject;
  }

  /** Takes the counts of messages and changes so far. */
  end(messages: number, changes: number): void {
    this.firstMessage[this.length] = messages;
    this.firstChange[this.length] = changes;
  }

  trimmed(): Trace['steps'] {
    const { length } = this;
    return {
      time: this.time.subarray(0, length),
      process: this.process.subarray(0, length),
      cause: this.cause.subarray(0, length),
      rule: this.rule.subarray(0, length),
      subject: this.subject.subarray(0, length),
      firstMessage: this.firstMessage.subarray(0, length + 1),
      firstChange: this.firstChange.subarray(0, length + 1),
    };
  }

  private grow(): void {
    this.time = withRoom(this.time, this.length + 1024);
    const room = this.time.length;
    this.process = withRoom(this.process, room);
    this.cause = withRoom(this.cause, room);
    this.rule = withRoom(this.rule, room);
    this.subject = withRoom(this.subject, room);
    this.firstMessage = withRoom(this.firstMessage, room + 1);
    this.firstChange = withRoom(this.firstChange, room + 1);
  }
}
