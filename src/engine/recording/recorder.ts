import type { Election } from '../../model/election';
import { spellData } from '../../model/plain-data';
import type { Message } from '../../model/process';
import type { Cause, Trace } from '../../model/trace/trace';
import { AlgorithmError } from '../algorithm-error';
import type { Observer } from '../observer';
import type { Population } from '../population';
import { CellEncoder } from './cells';
import { MessageLog } from './message-log';
import { StepLog } from './step-log';
import { VariableLog } from './variable-log';

/** Recording stops at whichever is reached first. */
export interface Capacity {
  steps: number;
  messages: number;
  /** Of lists, tables and other values that do not fit a cell, in characters. */
  weight: number;
}

const undeclaredRule = (name: string): AlgorithmError =>
  new AlgorithmError(`A step follows the rule ${name}, which the algorithm does not declare.`);

/** Writes a run down as a trace. */
export class Recorder implements Observer {
  private readonly encoder = new CellEncoder();
  private readonly messages = new MessageLog(this.encoder);
  private readonly variables: VariableLog;
  private readonly ruleNames: string[];
  private readonly steps = new StepLog();
  private readonly partitions: Trace['setting']['partitions'] = [];
  private readonly factors: number[][] = [];
  private position = 0;

  constructor(
    private readonly election: Election,
    private readonly population: Population,
    private readonly capacity: Capacity,
  ) {
    this.ruleNames = Object.keys(election.protocol.rules);
    this.variables = new VariableLog(population, this.encoder);
  }

  get full(): boolean {
    const { steps, messages, weight } = this.capacity;
    return this.steps.length >= steps || this.messages.ports.length >= messages || this.encoder.weight >= weight;
  }

  stepBegins(cause: Cause, clock: { readonly time: number }, position: number): void {
    this.position = position;
    this.steps.begin(cause, clock, position);
    this.messages.stepBegins();
  }

  received(ticket: number, message: Message): void {
    this.steps.setSubject(ticket);
    this.messages.received(ticket, message);
  }

  timerFired(name: string): void {
    this.steps.setSubject(this.variables.indexOf('timer', name));
  }

  ruleFollowed(name: string): void {
    const { ruleNames } = this;
    let index = 0;
    while (index < ruleNames.length && ruleNames[index] !== name) index++;
    if (index === ruleNames.length) throw undeclaredRule(name);
    this.steps.setRule(index + 1);
  }

  sent(end: number, message: Message): void {
    if (this.election.distrusted) spellData(message);
    this.messages.sent(end - this.election.network.firstEnd[this.position], message);
  }

  timerChanged(name: string, due: number | null): void {
    this.variables.set(this.variables.indexOf('timer', name), this.position, due);
  }

  sidesChanged(sides: Int32Array | undefined): void {
    this.partitions.push({ step: this.steps.length - 1, time: this.steps.lastTime, sides: sides ? [...sides] : null });
  }

  factorReached(position: number, time: number, factor: number): void {
    const points = (this.factors[position] ??= []);
    // The sends of one step make a single drop.
    if (points.at(-2) === time && points.at(-4) === time) points.length -= 2;
    points.push(time, factor);
  }

  stepEnds(): void {
    try {
      if (this.position < 0) return;
      if (this.election.distrusted) spellData(this.population.states[this.position]);
      this.variables.compare(this.position);
    } finally {
      // A state that cannot be recorded still leaves a whole trace up to its step.
      this.steps.end(this.messages.ports.length, this.variables.changedCells.length);
    }
  }

  trace(complete: boolean): Trace {
    const { protocol, network, ids } = this.election;
    const { messages, variables } = this;
    return {
      setting: {
        network,
        ids,
        initiators: this.population.initiators,
        kinds: [...protocol.kinds],
        rules: Object.entries(protocol.rules).map(([name, rule]) => ({ name, ...rule })),
        display: protocol.display ?? {},
        variables: variables.variables,
        partitions: this.partitions,
        helper: protocol.helper,
        complete,
      },
      factors: this.factors,
      constants: this.encoder.constants,
      shapes: messages.shapes,
      steps: this.steps.trimmed(),
      messages: { port: messages.ports.trimmed(), content: messages.contents.trimmed() },
      cells: messages.cells.trimmed(),
      initial: variables.initial,
      changes: {
        variable: new Uint16Array(variables.changedVariables.trimmed()),
        cell: variables.changedCells.trimmed(),
      },
    };
  }
}
