import { LEADER_VARIABLE, ROUND_VARIABLE, STATUS_VARIABLE, type Variable } from '../../model/trace/trace';
import { Column } from '../column';
import { NOBODY, type Population } from '../population';
import { NULL_CELL, type CellEncoder } from './cells';

/** The variables of a trace: what each process began with, and each change since. */
export class VariableLog {
  readonly variables: Variable[] = [];
  readonly changedVariables = new Column();
  readonly changedCells = new Column();
  readonly initial: Int32Array;
  /** A row of `width` cells for each position. */
  private current = new Int32Array(0);
  private width = 0;
  /** The names in the state that was seen last, and their variables. The next state mostly has the same. */
  private readonly fields: string[] = [];
  private readonly fieldVariables: number[] = [];
  private readonly indices = {
    engine: new Map<string, number>(),
    algorithm: new Map<string, number>(),
    timer: new Map<string, number>(),
  };

  constructor(
    private readonly population: Population,
    private readonly encoder: CellEncoder,
  ) {
    const size = population.ids.length;
    for (const name of ['status', 'leader', 'round']) this.indexOf('engine', name);
    for (let position = 0; position < size; position++) this.compare(position);
    this.changedVariables.length = this.changedCells.length = 0;
    this.initial = new Int32Array(this.variables.length * size).map(
      (_, at) => this.current[(at % size) * this.width + Math.floor(at / size)],
    );
  }

  indexOf(owner: Variable['owner'], name: string): number {
    let index = this.indices[owner].get(name);
    if (index === undefined) {
      index = this.variables.push({ name, owner }) - 1;
      this.indices[owner].set(name, index);
      if (index === this.width) this.widen();
    }
    return index;
  }

  /** Logs whatever differs from the last look at this process. */
  compare(position: number): void {
    const { statuses, leaders, rounds, states } = this.population;
    const { fields, fieldVariables } = this;
    const leader = leaders[position];
    this.setCell(STATUS_VARIABLE, position, statuses[position]);
    this.setCell(LEADER_VARIABLE, position, leader === NOBODY ? NULL_CELL : this.encoder.encode(leader));
    this.setCell(ROUND_VARIABLE, position, rounds[position] || NULL_CELL);

    const state = states[position] as Readonly<Record<string, unknown>>;
    let index = 0;
    for (const name in state) {
      if (index === fields.length || fields[index] !== name) this.learn(index, name);
      this.set(fieldVariables[index++], position, state[name]);
    }
    if (index < this.indices.algorithm.size) this.clearAbsent(position, state);
  }

  set(variable: number, position: number, value: unknown): void {
    if (!this.encoder.standsFor(this.current[position * this.width + variable], value))
      this.change(variable, position, this.encoder.encode(value));
  }

  private setCell(variable: number, position: number, cell: number): void {
    if (this.current[position * this.width + variable] !== cell) this.change(variable, position, cell);
  }

  private change(variable: number, position: number, cell: number): void {
    this.current[position * this.width + variable] = cell;
    this.changedVariables.push(variable);
    this.changedCells.push(cell);
  }

  /** A handler may delete a variable, and a recovery loses those that `init` does not give. */
  private clearAbsent(position: number, state: object): void {
    for (const [name, variable] of this.indices.algorithm)
      if (!(name in state)) this.setCell(variable, position, NULL_CELL);
  }

  private learn(index: number, name: string): void {
    this.fields[index] = name;
    this.fieldVariables[index] = this.indexOf('algorithm', name);
  }

  private widen(): void {
    const { current, width } = this;
    const size = this.population.ids.length;
    this.width = Math.max(8, 2 * width);
    this.current = new Int32Array(size * this.width).fill(NULL_CELL);
    for (let at = 0; at < current.length; at++) this.current[at + Math.floor(at / width) * width] = current[at];
  }
}
