import { useLayoutEffect } from 'preact/hooks';
import { BUTTON, DROPDOWN } from '../controls';
import { SPEEDS, type Player } from './player';

/** Page Up and Page Down cross the run in this many presses. */
const PAGES = 10;
/** The steps that an arrow takes with Shift. */
const STRIDE = 10;

function actionFor({ key, shiftKey }: KeyboardEvent, target: Element, player: Player): (() => void) | undefined {
  const stride = shiftKey ? STRIDE : 1;
  const page = Math.ceil(player.outline.steps / PAGES);
  const speed = SPEEDS.indexOf(player.speed);
  const anywhere: Record<string, () => void> = {
    ArrowRight: () => player.step(stride),
    ArrowLeft: () => player.step(-stride),
    Home: () => player.seek(0),
    End: () => player.seek(player.outline.steps),
    '+': () => player.setSpeed(speed + 1),
    '=': () => player.setSpeed(speed + 1),
    '-': () => player.setSpeed(speed - 1),
  };
  if (key === ' ') return target.closest(BUTTON) ? undefined : () => player.toggle();
  if (key in anywhere) return anywhere[key];

  // Elsewhere these keys scroll the page. A list grows downwards, and a slider upwards.
  const down = target.closest('[role="listbox"]') ? 1 : target.closest('[role="slider"]') ? -1 : 0;
  const steps = { ArrowDown: stride, ArrowUp: -stride, PageDown: page, PageUp: -page }[key];
  return down && steps ? () => player.step(down * steps) : undefined;
}

/** Lets the keyboard drive the player, wherever in the panel the focus is. */
export function useShortcuts(player: Player): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.closest(DROPDOWN)) return;
      const action = actionFor(event, target, player);
      if (!action) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [player]);
}
