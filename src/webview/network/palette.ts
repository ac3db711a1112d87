import { useLayoutEffect, useState } from 'preact/hooks';
import type { Value } from '../../model/process';
import { formatValue } from '../../model/wording';
import { KIND_COLOURS } from '../kinds';

const INKS = ['paper', 'ink', 'muted', 'wire', 'faint', 'accent', 'leader', 'on-leader', 'bad'] as const;
export type Ink = (typeof INKS)[number];

/** The style sheet's colours and fonts, in a form that a canvas can use. */
export interface Palette extends Record<Ink, string> {
  kinds: string[];
  font: string;
  codeFont: string;
}

function readPalette(): Palette {
  // A variable may hold `color-mix()` or other variables: only an element's own colour is worked out in full.
  const probe = document.body.appendChild(document.createElement('span'));
  const style = getComputedStyle(probe);
  const colour = (name: string) => {
    probe.style.color = `var(--${name})`;
    return style.color;
  };
  const palette = {
    ...(Object.fromEntries(INKS.map((ink) => [ink, colour(ink)])) as Record<Ink, string>),
    kinds: Array.from({ length: KIND_COLOURS }, (_, kind) => colour(`kind-${kind}`)),
    font: style.fontFamily,
    codeFont: style.getPropertyValue('--code-font'),
  };
  probe.remove();
  return palette;
}

export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useLayoutEffect(() => {
    // VS Code puts a theme's colours on the root element, and its kind on the body.
    const observer = new MutationObserver(() => setPalette(readPalette()));
    for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
    return () => observer.disconnect();
  }, []);
  return palette;
}

const GOLDEN_ANGLE_IN_DEGREES = 137.5;

/** A colour for a value of the variable that the algorithm asks to colour by. Near numbers get far hues. */
export function tintOf(value: Value | undefined): string | undefined {
  if (value === null || value === undefined || value === false) return undefined;
  const number =
    typeof value === 'number'
      ? value
      : [...formatValue(value)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 3600, 0);
  return `oklch(0.72 0.14 ${Math.round((number * GOLDEN_ANGLE_IN_DEGREES) % 360)})`;
}
