import type { Script } from '../../model/choices';
import type { Move, System } from './system';

/** Writes down moves of a search as the script that makes the simulator repeat them. */
export class Witness {
  readonly script: Script = { choices: [], rolls: [], picks: [], untimed: true };
  state: Int32Array;
  /** By slot: each message in flight, with its number on the channel. */
  private readonly inFlight = new Map<number, { message: number; number: number }[]>();
  private readonly sent = new Map<number, number>();

  constructor(
    private readonly system: System,
    first: Int32Array,
    private readonly isReduced: boolean,
  ) {
    this.state = first.slice();
  }

  /** Takes the state's so-manieth move. `look` sees it made. */
  follow(turn: number, look?: (next: Int32Array, move: Move) => void): void {
    let index = 0;
    this.system.expand(this.state.slice(), this.isReduced, (next, move) => {
      if (index++ !== turn) return;
      this.state = next.slice();
      this.note(move, move.effect.rolls);
      for (const { end, message } of move.effect.sends) this.send(this.system.wiring.slotOf[end], message);
      look?.(next, move);
    });
  }

  followAll(turns: number[]): Script {
    for (const turn of turns) this.follow(turn);
    return this.script;
  }

  note({ type, position, slot, message, timer, picked }: Move, rolls: number[]): void {
    const { choices, picks } = this.script;
    this.script.rolls.push(...rolls);
    if (type === 'timeout') choices.push({ type, process: position, timer });
    if (type === 'detect' && picked !== undefined) picks.push(picked);
    if (type !== 'deliver') return;
    const channel = this.inFlight.get(slot) ?? [];
    const [{ number }] = channel.splice(
      channel.findIndex((held) => held.message === message),
      1,
    );
    choices.push({ type, receiver: position, port: this.system.wiring.port[slot], number });
  }

  private send(slot: number, message: number): void {
    const number = this.sent.get(slot) ?? 0;
    this.sent.set(slot, number + 1);
    const channel = this.inFlight.get(slot) ?? [];
    channel.push({ message, number });
    this.inFlight.set(slot, channel);
  }
}
