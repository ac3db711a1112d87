import { LEADER_VARIABLE, ROUND_VARIABLE, STATUS_VARIABLE, type Variable } from '../../model/trace';
import { NOBODY, type Population } from '../population';
import type { CellEncoder } from './cells';
import { Column } from './column';

/** The variables of a trace: what each process began with, and each change since. */
export class VariableLog {
  readonly variables: Variable[] = [];
  readonly changedVariables = new Column(new Uint16Array(0));
  readonly changedCells = new Column(new Int32Array(0));
  readonly initial: Int32Array;
  /** By variable, then by position. */
  private readonly current: Int32Array[] = [];
  private readonly indices = {
    engine: new Map<string, number>(),
    algorithm: new Map<string, number>(),
    timer: new Map<string, number>(),
  };

  constructor(
    private readonly population: Population,
    private readonly encoder: CellEncoder,
  ) {
    for (const name of ['status', 'leader', 'round']) this.indexOf('engine', name);
    for (let position = 0; position < population.ids.length; position++) this.compare(position);
    this.changedVariables.length = this.changedCells.length = 0;
    this.initial = new Int32Array(this.current.length * population.ids.length);
    this.current.forEach((cells, variable) => this.initial.set(cells, variable * population.ids.length));
  }

  indexOf(owner: Variable['owner'], name: string): number {
    let index = this.indices[owner].get(name);
    if (index === undefined) {
      index = this.variables.push({ name, owner }) - 1;
      this.indices[owner].set(name, index);
      this.current.push(new Int32Array(this.population.ids.length).fill(this.encoder.encode(null)));
    }
    return index;
  }

  /** Logs whatever differs from the last look at this process. */
  compare(position: number): void {
    const { statuses, leaders, rounds, states } = this.population;
    this.set(STATUS_VARIABLE, position, statuses[position]);
    this.set(LEADER_VARIABLE, position, leaders[position] === NOBODY ? null : leaders[position]);
    this.set(ROUND_VARIABLE, position, rounds[position] === 0 ? null : rounds[position]);
    const state = states[position] as Readonly<Record<string, unknown>>;
    for (const name in state) this.set(this.indexOf('algorithm', name), position, state[name]);
  }

  set(variable: number, position: number, value: unknown): void {
    const cell = this.encoder.encode(value);
    if (this.current[variable][position] === cell) return;
    this.current[variable][position] = cell;
    this.changedVariables.push(variable);
    this.changedCells.push(cell);
  }
}
