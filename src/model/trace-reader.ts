import { countWhile } from './bisect';
import { STATUSES, type Value } from './process';
import { draw } from './random';
import { CAUSES, STATUS_VARIABLE, type Trace } from './trace';
import { outlineOf } from './trace-reader-outline';
import type {
  ChangeView,
  MessageView,
  Snapshot,
  SnapshotDetail,
  StepView,
  TraceOutline,
  TraceQueries,
} from './trace-view';

const LEAST_CHECKPOINT_GAP = 4096;
const TIMEOUT = CAUSES.indexOf('timeout');

interface Checkpoint {
  position: number;
  cells: Int32Array;
  inFlight: number[];
}

/** About `most` of the messages. Each has a fixed lot, so one that is shown stays shown from step to step. */
function sample(messages: number[], most: number): number[] {
  return messages.length <= most
    ? messages
    : messages.filter((message) => draw(0, 0, message) < most / messages.length);
}

/** Answers a viewer from a recorded trace. It never runs a handler. */
export class TraceReader implements TraceQueries {
  private readonly length: number;
  /** By message: the step that ends it, or the trace's length. */
  private readonly endsIn: Int32Array;
  private readonly checkpoints: Checkpoint[];

  constructor(private readonly trace: Trace) {
    const { steps, messages, initial, setting } = trace;
    this.length = steps.time.length;
    this.endsIn = new Int32Array(messages.port.length).fill(this.length);
    steps.subject.forEach((subject, step) => {
      if (subject >= 0 && steps.cause[step] !== TIMEOUT) this.endsIn[subject] = step;
    });

    // Variables that first appear during the run, such as timers, begin as the first constant: null.
    const cells = new Int32Array(setting.variables.length * setting.network.size).fill(~0);
    cells.set(initial);
    this.checkpoints = [{ position: 0, cells, inFlight: [] }];
    // A gap of a checkpoint's own size keeps all of them together about as small as the trace.
    for (let last = this.checkpoints[0]; ; this.checkpoints.push(last)) {
      const position = last.position + Math.max(LEAST_CHECKPOINT_GAP, cells.length + last.inFlight.length);
      if (position >= this.length) break;
      last = this.advance(last, position);
    }
  }

  outline(): TraceOutline {
    return outlineOf(this.trace);
  }

  steps(from: number, count: number, mostSent = Infinity): StepView[] {
    const { position, cells } = this.stateAt(from);
    const length = Math.min(count, this.length - position);
    return Array.from({ length }, (_, offset) => this.takeStep(position + offset, cells, mostSent));
  }

  snapshot(wanted: number, detail?: SnapshotDetail): Snapshot {
    const { position, cells, inFlight } = this.stateAt(wanted);
    const { variables, network } = this.trace.setting;
    const values = variables.map((_, variable) =>
      detail && !detail.variables.includes(variable)
        ? []
        : Array.from(cells.subarray(variable * network.size, (variable + 1) * network.size), (cell) =>
            this.decode(cell),
          ),
    );
    const shown = sample(inFlight, detail?.messages ?? Infinity).map((index) => this.message(index));
    return { position, time: this.timeAt(position), values, inFlight: shown, inFlightCount: inFlight.length };
  }

  positionAt(time: number): number {
    return countWhile(this.length, (step) => this.trace.steps.time[step] <= time);
  }

  private timeAt(position: number): number {
    return position === 0 ? 0 : this.trace.steps.time[position - 1];
  }

  private stateAt(wanted: number): Checkpoint {
    const position = Math.max(0, Math.min(wanted, this.length));
    const earlier = countWhile(this.checkpoints.length, (index) => this.checkpoints[index].position <= position);
    return this.advance(this.checkpoints[earlier - 1], position);
  }

  private advance(from: Checkpoint, position: number): Checkpoint {
    const { steps, changes, setting } = this.trace;
    const cells = from.cells.slice();
    for (let step = from.position; step < position; step++) {
      for (let change = steps.firstChange[step]; change < steps.firstChange[step + 1]; change++) {
        cells[changes.variable[change] * setting.network.size + steps.process[step]] = changes.cell[change];
      }
    }
    const inFlight = from.inFlight.filter((message) => this.endsIn[message] >= position);
    for (let sent = steps.firstMessage[from.position]; sent < steps.firstMessage[position]; sent++) {
      if (this.endsIn[sent] >= position) inFlight.push(sent);
    }
    return { position, cells, inFlight };
  }

  /** Describes a step and applies it to `cells`, which held the state before it. */
  private takeStep(index: number, cells: Int32Array, mostSent: number): StepView {
    const { steps, changes: recorded, setting } = this.trace;
    const process = steps.process[index];
    const subject = steps.subject[index];
    const isTimeout = steps.cause[index] === TIMEOUT;

    const changes: ChangeView[] = [];
    for (let change = steps.firstChange[index]; change < steps.firstChange[index + 1]; change++) {
      const variable = recorded.variable[change];
      const place = variable * setting.network.size + process;
      changes.push({ variable, before: this.decode(cells[place]), after: this.decode(recorded.cell[change]) });
      cells[place] = recorded.cell[change];
    }
    const firstSent = steps.firstMessage[index];
    const sentCount = steps.firstMessage[index + 1] - firstSent;
    const sent = Array.from({ length: Math.min(sentCount, mostSent) }, (_, offset) =>
      this.message(firstSent + offset, index),
    );
    const status = changes.find(({ variable }) => variable === STATUS_VARIABLE);
    return {
      index,
      time: steps.time[index],
      process,
      cause: CAUSES[steps.cause[index]],
      rule: steps.rule[index] === 0 ? null : steps.rule[index] - 1,
      received: subject >= 0 && !isTimeout ? this.message(subject) : null,
      timer: isTimeout ? setting.variables[subject].name : null,
      sent,
      sentCount,
      changes,
      status: status ? STATUSES[Number(status.after)] : null,
    };
  }

  private senderStep(message: number): number {
    return countWhile(this.length, (step) => this.trace.steps.firstMessage[step] <= message) - 1;
  }

  private message(index: number, sentIn = this.senderStep(index)): MessageView {
    const { steps, messages, cells, shapes, setting } = this.trace;
    const content = messages.content[index];
    const { kind, fields } = shapes[cells[content]];
    const from = steps.process[sentIn];
    const fromPort = messages.port[index];
    const end = setting.network.firstEnd[from] + fromPort;
    const endsIn = this.endsIn[index] < this.length ? this.endsIn[index] : null;
    return {
      index,
      kind,
      fields: Object.fromEntries(fields.map((name, field) => [name, this.decode(cells[content + 1 + field])])),
      from,
      fromPort,
      to: setting.network.peer[end],
      toPort: setting.network.peerPort[end],
      sentIn,
      sentAt: steps.time[sentIn],
      endsIn,
      endsAt: endsIn === null ? null : steps.time[endsIn],
      fate: endsIn === null ? null : CAUSES[steps.cause[endsIn]],
    };
  }

  private decode(cell: number): Value {
    return cell >= 0 ? cell : this.trace.constants[~cell];
  }
}
