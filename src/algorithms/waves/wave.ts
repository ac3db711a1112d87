import type { Display, Needs, Rules } from '../../model/algorithm';
import type { Bound } from '../../model/bounds';
import type { Process } from '../../model/process';

/** Every message of a wave carries the ID of the process that began it. */
export type WaveToken = { kind: 'tok'; wave: number };

/** The wave that the process takes part in. */
export type InWave = { wave: number | null };

/** A centralised wave: one process begins it, all take part, and then that process decides, by winning. */
export interface Wave<State extends InWave = InWave, Rule extends string = string> {
  network: Needs['network'];
  /** What one wave costs when it runs alone. */
  cost: Pick<Bound, 'formula'> & { value(size: { n: number; m: number }): number };
  rules: Rules<Rule>;
  display: Display;

  init(): State;
  begin(process: Process<State, WaveToken, Rule>, token: WaveToken): void;
  /** The first message of a wave. It must set every variable afresh, because an earlier wave may have used them. */
  join(process: Process<State, WaveToken, Rule>, token: WaveToken, port: number): void;
  /** Each later message of that wave. */
  proceed(process: Process<State, WaveToken, Rule>, token: WaveToken, port: number): void;
}
