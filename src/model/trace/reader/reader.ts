import { countWhile } from '../../bisect';
import { draw } from '../../random';
import { CAUSES, type Trace } from '../trace';
import { coneOf, hopsOf } from './causality';
import { MessageIndex, valueOf } from './messages';
import { outlineOf } from './outline';
import { newStatus, StepSearch } from './search';
import { StateIndex } from './states';
import { talliesOf } from './tallies';
import type * as View from '../view/view';

const MOST_LISTED = 40;

/** About `most` of the messages. Each has a fixed lot, so one that is shown stays shown from step to step. */
function sample(messages: number[], most: number): number[] {
  return messages.length <= most
    ? messages
    : messages.filter((message) => draw(0, 0, message) < most / messages.length);
}

/** Answers a viewer from a recorded trace. It never runs a handler. */
export class TraceReader implements View.TraceQueries {
  private readonly length: number;
  private readonly messages: MessageIndex;
  private readonly states: StateIndex;
  private readonly search: StepSearch;

  constructor(readonly trace: Trace) {
    this.length = trace.steps.time.length;
    this.messages = new MessageIndex(trace);
    this.states = new StateIndex(this.messages);
    this.search = new StepSearch(this.messages);
  }

  outline(): View.TraceOutline {
    return outlineOf(this.trace);
  }

  steps(from: number, count: number, mostSent = Infinity): View.StepView[] {
    const first = this.within(from);
    const indices = Array.from({ length: Math.min(count, this.length - first) }, (_, offset) => first + offset);
    return this.described(indices, mostSent);
  }

  snapshot(wanted: number, detail?: View.SnapshotDetail): View.Snapshot {
    const position = this.within(wanted);
    const cells = this.states.cellsAt(position);
    const inFlight = this.states.inFlightAt(position);
    const { size } = this.trace.setting.network;
    const values = this.trace.setting.variables.map((_, variable) =>
      detail && !detail.variables.includes(variable)
        ? []
        : Array.from(cells.subarray(variable * size, (variable + 1) * size), (cell) => valueOf(this.trace, cell)),
    );
    const among = detail?.among && new Set(detail.among);
    const { messages } = this;
    const eligible = among
      ? inFlight.filter((one) => among.has(messages.sender(one)) || among.has(messages.receiver(one)))
      : inFlight;
    const shown = sample(eligible, detail?.messages ?? Infinity).map((index) => messages.view(index));
    const time = this.trace.steps.time[position - 1] ?? 0;
    return { position, time, values, inFlight: shown, inFlightCount: inFlight.length };
  }

  frame(place: View.Place, detail: View.SnapshotDetail, mostSent: number): View.Frame {
    const {
      time,
      least = 0,
      most = Infinity,
    } = typeof place === 'number' ? { time: 0, least: place, most: place } : place;
    const snapshot = this.snapshot(Math.max(least, Math.min(this.positionAt(time), most)), detail);
    const { position } = snapshot;
    const step = position === 0 ? undefined : this.steps(position - 1, 1, mostSent)[0];
    return { ...snapshot, step, nextTime: this.trace.steps.time[position] ?? snapshot.time };
  }

  /** How many steps happen up to and including this time. */
  positionAt(time: number): number {
    return countWhile(this.length, (step) => this.trace.steps.time[step] <= time);
  }

  page({ filter, position = 0, skip, count, mostSent }: View.PageRequest): View.StepPage {
    const passing = this.search.passing(filter);
    const first = Math.max(0, Math.min(this.rowAt(filter, position) + skip, passing.length - count));
    return {
      first,
      total: passing.length,
      steps: this.described([...passing.subarray(first, first + count)], mostSent),
    };
  }

  rowAt(filter: View.StepFilter, position: number): number {
    const passing = this.search.passing(filter);
    return countWhile(passing.length, (row) => passing[row] < position);
  }

  nextMatch(filter: View.StepFilter, position: number, direction: 1 | -1): number | null {
    const step =
      this.search.passing(filter)[direction > 0 ? this.rowAt(filter, position) : this.rowAt(filter, position - 1) - 1];
    return step === undefined ? null : step + 1;
  }

  process(wanted: number, process: number): View.ProcessView {
    const { messages, trace } = this;
    const position = this.within(wanted);
    const cells = this.states.cellsAt(position);
    const inFlight = this.states.inFlightAt(position);
    return {
      process,
      step: position === 0 ? undefined : this.steps(position - 1, 1, 0)[0],
      values: trace.setting.variables.map((_, variable) =>
        valueOf(trace, cells[variable * trace.setting.network.size + process]),
      ),
      incoming: this.some(inFlight.filter((message) => messages.receiver(message) === process)),
      outgoing: this.some(inFlight.filter((message) => messages.sender(message) === process)),
    };
  }

  deliverable(position: number, fifo: boolean, receiver: number | null = null): View.SomeMessages {
    const { messages } = this;
    const taken = new Set<number>();
    const isOldest = (message: number) => !taken.has(messages.channel(message)) && taken.add(messages.channel(message));
    const inFlight = this.states.inFlightAt(this.within(position));
    return this.some(
      inFlight.filter((one) => (receiver === null || messages.receiver(one) === receiver) && (!fifo || isOldest(one))),
    );
  }

  /** The step that ends a message's journey, if the trace has it. */
  endOf(message: number): number | undefined {
    return this.messages.endsIn[message] < this.length ? this.messages.endsIn[message] : undefined;
  }

  cone(step: number): View.Cone {
    return coneOf(this.messages, step);
  }

  token(message: number): View.MessageView[] {
    return hopsOf(this.messages, message).map((hop) => this.messages.view(hop));
  }

  tallies(): View.Tallies {
    return talliesOf(this.messages);
  }

  private some(all: number[]): View.SomeMessages {
    return { count: all.length, first: all.slice(0, MOST_LISTED).map((message) => this.messages.view(message)) };
  }

  private within(position: number): number {
    return Math.max(0, Math.min(position, this.length));
  }

  /** `indices` ascend. */
  private described(indices: number[], mostSent: number): View.StepView[] {
    const { trace, messages } = this;
    const { steps, changes, setting } = trace;
    const cellsBefore = this.states.walker();
    return indices.map((index) => {
      const cells = cellsBefore(index);
      const process = steps.process[index];
      const cause = CAUSES[steps.cause[index]];
      const firstChange = steps.firstChange[index];
      return {
        index,
        time: steps.time[index],
        process,
        cause,
        rule: steps.rule[index] === 0 ? null : steps.rule[index] - 1,
        received: messages.endedBy(index) < 0 ? null : messages.view(steps.subject[index]),
        timer: cause === 'timeout' ? setting.variables[steps.subject[index]].name : null,
        sent: messages.sentBy(index, mostSent).map((message) => messages.view(message)),
        sentCount: steps.firstMessage[index + 1] - steps.firstMessage[index],
        changes: Array.from(
          changes.variable.subarray(firstChange, steps.firstChange[index + 1]),
          (variable, offset) => {
            // A step may change a variable twice, as when a timer fires and is set again.
            const earlier =
              offset === 0 ? -1 : changes.variable.subarray(firstChange, firstChange + offset).lastIndexOf(variable);
            const before =
              earlier < 0 ? cells[variable * setting.network.size + process] : changes.cell[firstChange + earlier];
            return {
              variable,
              before: valueOf(trace, before),
              after: valueOf(trace, changes.cell[firstChange + offset]),
            };
          },
        ),
        status: newStatus(trace, index) ?? null,
      };
    });
  }
}
