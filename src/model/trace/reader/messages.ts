import type { Value } from '../../process';
import { CAUSES, type Trace } from '../trace';
import type { MessageView } from '../view/view';

const TIMEOUT = CAUSES.indexOf('timeout');

export function valueOf({ constants }: Trace, cell: number): Value {
  return cell >= 0 ? cell : constants[~cell];
}

/** Both ends of each message's journey, which a trace records apart. */
export class MessageIndex {
  readonly sentIn: Int32Array;
  /** The step that ends it, or the trace's length. */
  readonly endsIn: Int32Array;

  constructor(readonly trace: Trace) {
    const { steps, messages } = trace;
    const { length } = steps.time;
    this.sentIn = new Int32Array(messages.port.length);
    this.endsIn = new Int32Array(messages.port.length).fill(length);
    for (let step = 0; step < length; step++) {
      for (let sent = steps.firstMessage[step]; sent < steps.firstMessage[step + 1]; sent++) this.sentIn[sent] = step;
      if (this.endedBy(step) >= 0) this.endsIn[steps.subject[step]] = step;
    }
  }

  /** The message whose journey the step ends, or −1. */
  endedBy(step: number): number {
    const { cause, subject } = this.trace.steps;
    return cause[step] === TIMEOUT ? -1 : subject[step];
  }

  /** The first `most` of the messages that the step sends. */
  sentBy(step: number, most = Infinity): number[] {
    const { firstMessage } = this.trace.steps;
    const length = Math.min(most, firstMessage[step + 1] - firstMessage[step]);
    return Array.from({ length }, (_, offset) => firstMessage[step] + offset);
  }

  sender(message: number): number {
    return this.trace.steps.process[this.sentIn[message]];
  }

  receiver(message: number): number {
    return this.trace.setting.network.peer[this.channel(message)];
  }

  kind(message: number): string {
    const { shapes, cells, messages } = this.trace;
    return shapes[cells[messages.content[message]]].kind;
  }

  fields(message: number): Record<string, Value> {
    const { shapes, cells, messages } = this.trace;
    const content = messages.content[message];
    const names = shapes[cells[content]].fields;
    return Object.fromEntries(names.map((name, field) => [name, valueOf(this.trace, cells[content + 1 + field])]));
  }

  view(index: number): MessageView {
    const { steps, messages, setting } = this.trace;
    const endsIn = this.endsIn[index] < steps.time.length ? this.endsIn[index] : null;
    return {
      index,
      kind: this.kind(index),
      fields: this.fields(index),
      from: this.sender(index),
      fromPort: messages.port[index],
      to: this.receiver(index),
      toPort: setting.network.peerPort[this.channel(index)],
      sentIn: this.sentIn[index],
      sentAt: steps.time[this.sentIn[index]],
      endsIn,
      endsAt: endsIn === null ? null : steps.time[endsIn],
      fate: endsIn === null ? null : CAUSES[steps.cause[endsIn]],
    };
  }

  /** The sender's end of its link. */
  channel(message: number): number {
    return this.trace.setting.network.firstEnd[this.sender(message)] + this.trace.messages.port[message];
  }
}
