import { countWhile } from '../../bisect';
import type { MessageIndex } from './messages';

const LEAST_CHECKPOINT_GAP = 4096;

interface Checkpoint {
  position: number;
  /** By variable, then by process. */
  cells: Int32Array;
  inFlight: number[];
}

/** The state after any number of steps, rebuilt from the nearest of some checkpoints. */
export class StateIndex {
  private readonly checkpoints: Checkpoint[];

  constructor(private readonly messages: MessageIndex) {
    const { setting, initial, steps } = messages.trace;
    // Variables that first appear during the run, such as timers, begin as the first constant: null.
    const cells = new Int32Array(setting.variables.length * setting.network.size).fill(~0);
    cells.set(initial);
    this.checkpoints = [{ position: 0, cells, inFlight: [] }];
    // A gap of a checkpoint's own size keeps all of them together about as small as the trace.
    for (let last = this.checkpoints[0]; ; this.checkpoints.push(last)) {
      const position = last.position + Math.max(LEAST_CHECKPOINT_GAP, cells.length + last.inFlight.length);
      if (position >= steps.time.length) break;
      last = { position, cells: this.cellsAt(position), inFlight: this.inFlightAt(position) };
    }
  }

  cellsAt(position: number): Int32Array {
    return this.walker()(position);
  }

  /** Gives the cells at each of some ascending positions, in one array that it updates. */
  walker(): (position: number) => Int32Array {
    const { steps, changes, setting } = this.messages.trace;
    const cells = new Int32Array(this.checkpoints[0].cells.length);
    let step = -1;
    return (position) => {
      const checkpoint = this.before(position);
      if (checkpoint.position > step) {
        cells.set(checkpoint.cells);
        step = checkpoint.position;
      }
      for (; step < position; step++) {
        for (let change = steps.firstChange[step]; change < steps.firstChange[step + 1]; change++) {
          cells[changes.variable[change] * setting.network.size + steps.process[step]] = changes.cell[change];
        }
      }
      return cells;
    };
  }

  inFlightAt(position: number): number[] {
    const { endsIn, trace } = this.messages;
    const from = this.before(position);
    const inFlight = from.inFlight.filter((message) => endsIn[message] >= position);
    for (let sent = trace.steps.firstMessage[from.position]; sent < trace.steps.firstMessage[position]; sent++) {
      if (endsIn[sent] >= position) inFlight.push(sent);
    }
    return inFlight;
  }

  private before(position: number): Checkpoint {
    const { checkpoints } = this;
    return checkpoints[countWhile(checkpoints.length, (index) => checkpoints[index].position <= position) - 1];
  }
}
