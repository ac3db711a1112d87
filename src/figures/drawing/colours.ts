import type { Value } from '../../model/process';
import { formatValue } from '../../model/wording';

/** As many as the style sheet defines. */
const KIND_COLOURS = 7;

/** The colours that a theme chooses, as they are on paper. The style sheet has a variable of each name. */
export const PRINT_INKS = {
  paper: '#ffffff',
  ink: '#24282e',
  muted: '#616469',
  wire: '#9c9ea1',
  faint: '#e5e5e6',
  accent: '#0a66c2',
  leader: '#f5c542',
  'on-leader': '#2b2100',
  good: '#1a7f37',
  bad: '#c62a2f',
  doubt: '#8f6400',
  'kind-0': '#0a66c2',
  'kind-1': '#b8500a',
  'kind-2': '#0b7d5c',
  'kind-3': '#7b45c9',
  'kind-4': '#b82d75',
  'kind-5': '#5f7300',
  'kind-6': '#00778a',
};

export type Ink = keyof typeof PRINT_INKS;
export type Palette = Record<Ink, string>;
export type Colour = Ink | `#${string}`;

export function resolved(colour: Colour, palette: Palette = PRINT_INKS): string {
  return colour.startsWith('#') ? colour : palette[colour as Ink];
}

/** The colour of the kind of message with this index, which is also the name of its class. */
export function kindInk(index: number): Ink {
  return `kind-${Math.max(0, index) % KIND_COLOURS}` as Ink;
}

/** Hues of equal lightness, which suit dark and light paper alike. */
const TINTS = `ea88a7 ef8891 ef8b7b ec9066 e49753 d99e46 c9a741 b7af47 a1b656 88bc6a 6cc180 4ec497
  2dc4ae 0cc3c3 17c0d6 38bbe6 57b5f1 73aef8 8ca6fa a39ff6 b798ee c892e1 d78dd0 e289bd`.split(/\s+/);
/** Shares no factor with the number of tints, so that near numbers get far hues and all are used. */
const TINT_STRIDE = 7;
/** Keeps the best few IDs, which are seen most, well away from the leader's gold. */
const FIRST_TINT = 6;

/** A colour for a value that has none of its own. */
export function tintOf(value: Value | undefined): Colour | undefined {
  if (value === null || value === undefined || value === false) return undefined;
  const number =
    typeof value === 'number' && Number.isSafeInteger(value)
      ? Math.abs(value)
      : [...formatValue(value)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 3600, 0);
  return `#${TINTS[((number % TINTS.length) * TINT_STRIDE + FIRST_TINT) % TINTS.length]}`;
}
