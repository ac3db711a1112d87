import { useLayoutEffect } from 'preact/hooks';
import type { Violation } from '../../model/result';
import { BUTTON, DROPDOWN, TEXT_FIELD } from '../controls';
import type { Focus } from './focus';
import type { Player } from './player';

/** Page Up and Page Down cross the run in this many presses. */
const PAGES = 10;

export function seekStatusChange(player: Player, direction: 1 | -1): void {
  player.seekMatch({ topic: 'status' }, direction);
}

/** The next violation within the trace, or after the last of them the first. */
export function seekViolation(player: Player, violations: Violation[]): void {
  const steps = violations.map(({ step }) => Math.min(step, player.outline.steps)).sort((one, other) => one - other);
  if (steps.length > 0) player.seek(steps.find((step) => step > player.position) ?? steps[0]);
}

export function selectNeighbour(focus: Focus, direction: 1 | -1): void {
  const { frame, outline } = focus.player;
  const from = focus.emphasis.process ?? Math.max(0, frame?.step?.process ?? 0);
  focus.toggle({ process: (from + direction + outline.network.size) % outline.network.size });
}

function followCurrentMessage(focus: Focus): void {
  const step = focus.player.frame?.step;
  const message = step?.received ?? step?.sent[0];
  if (message) focus.toggle({ message: message.index });
}

function actionFor(
  { key, shiftKey }: KeyboardEvent,
  target: Element,
  focus: Focus,
  violations: Violation[],
): (() => void) | undefined {
  const { player } = focus;
  const move = (direction: 1 | -1) => () => (shiftKey ? player.stepTime(direction) : player.step(direction));
  const speed = player.speeds.indexOf(player.speed);
  const anywhere: Record<string, () => void> = {
    ArrowRight: move(1),
    ArrowLeft: move(-1),
    Home: () => player.seek(0),
    End: () => player.seek(player.outline.steps),
    '+': () => player.setSpeed(speed + 1),
    '=': () => player.setSpeed(speed + 1),
    '-': () => player.setSpeed(speed - 1),
    ']': () => seekStatusChange(player, 1),
    '[': () => seekStatusChange(player, -1),
    v: () => seekViolation(player, violations),
    c: () => focus.toggle('causality'),
    t: () => followCurrentMessage(focus),
    n: () => selectNeighbour(focus, 1),
    p: () => selectNeighbour(focus, -1),
    Escape: () => focus.toggle(undefined),
    '/': () => document.querySelector<HTMLElement>(`${TEXT_FIELD}.search`)?.focus(),
  };
  if (key === ' ') return target.closest(BUTTON) ? undefined : () => player.toggle();
  if (key in anywhere) return anywhere[key];

  // Elsewhere these keys scroll the page. A list grows downwards, and a slider upwards.
  const down = target.closest('[role="listbox"]') ? 1 : target.closest('[role="slider"]') ? -1 : 0;
  const page = Math.ceil(player.outline.steps / PAGES);
  const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page }[key];
  return down && steps ? () => player.step(down * steps) : undefined;
}

/** Lets the keyboard drive the position and the selection, wherever in the panel its focus is. */
export function useShortcuts(focus: Focus, violations: Violation[]): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element)) return;
      const action = target.closest(`${DROPDOWN}, ${TEXT_FIELD}`)
        ? undefined
        : actionFor(event, target, focus, violations);
      if (!action) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [focus]);
}
