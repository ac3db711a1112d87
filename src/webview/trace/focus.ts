import type { Picked } from '../../figures/emphasis';
import type { Emphasis, Framing } from '../../model/trace/view/view';
import type { Player } from './player';

/** `causality` selects whichever step is the current one. */
export type Selection = { process: number } | { message: number } | 'causality' | undefined;

/** Owns the selection, as the player owns the position, and works out what it lights. */
export class Focus {
  selection: Selection;
  emphasis: Emphasis = {};
  /** What the space-time diagram shows, which an export repeats. */
  framing: Framing | undefined;
  /** Settles when the emphasis is that of the selection. */
  idle: Promise<void> = Promise.resolve();

  private asked = '{}';
  private busy = false;
  private readonly listeners = new Set<() => void>();

  constructor(readonly player: Player) {
    player.subscribe(() => this.refresh());
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Selecting what is selected already lets it go. */
  toggle(selection: Selection): void {
    this.select(JSON.stringify(selection) === JSON.stringify(this.selection) ? undefined : selection);
  }

  /** A click on something in a view, or on nothing. */
  pick(picked: Picked | undefined): void {
    if (!picked || !('step' in picked)) return this.toggle(picked);
    this.player.seek(picked.step + 1);
    this.select('causality');
  }

  private select(selection: Selection): void {
    this.selection = selection;
    this.announce();
    this.refresh();
  }

  /** In play a cone would be out of date before it was drawn. */
  private wanted(): { process?: number; message?: number; step?: number } {
    const { selection, player } = this;
    if (selection !== 'causality') return selection ?? {};
    return player.playing || player.position === 0 ? {} : { step: player.position - 1 };
  }

  private refresh(): void {
    if (!this.busy && JSON.stringify(this.wanted()) !== this.asked) this.idle = this.work();
  }

  private async work(): Promise<void> {
    const { source } = this.player;
    this.busy = true;
    while (JSON.stringify(this.wanted()) !== this.asked) {
      this.asked = JSON.stringify(this.wanted());
      const { process, message, step } = this.wanted();
      if (message !== undefined) this.emphasis = { token: await source.token(message) };
      else this.emphasis = step === undefined ? { process } : { cone: await source.cone(step) };
      this.announce();
    }
    this.busy = false;
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
