/** Strokes on a square of 16. */
const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M4.5 3.5h2v9h-2zM9.5 3.5h2v9h-2z',
  forward: 'M6 3.5 10.5 8 6 12.5',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  start: 'M4 3.5v9M12 3.5 7.5 8l4.5 4.5',
  end: 'M12 3.5v9M4 3.5 8.5 8 4 12.5',
  earlier: 'M7.5 3.5 3 8l4.5 4.5M12.5 3.5 8 8l4.5 4.5',
  later: 'M8.5 3.5 13 8l-4.5 4.5M3.5 3.5 8 8l-4.5 4.5',
  change: 'M1.5 8H6M4 5.8 6.2 8 4 10.2M9 5.5h5v5H9z',
  violation: 'M4 14V2.5h8.5L10.5 5.5l2 3H4',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
  fit: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
  clock: 'M2.5 8a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M8 5v3l2 1.5',
  cone: 'M2 3.5v9l12-9v9z',
  export: 'M8 2.5v7.5M5 7l3 3 3-3M3 11v2.5h10V11',
  rerun: 'M13 8a5 5 0 1 1-1.8-3.85L13 5.7M13 2.5v3.2H9.8',
  held: 'M3 8.5 6.5 12 13 4.5',
  broken: 'M4 4l8 8M12 4l-8 8',
  unknown: 'M5.5 6a2.5 2.5 0 1 1 3.7 2.2C8.4 8.6 8 9 8 10M8 12.5v.1',
  recovered: 'M8 13V3.5M4 7.5l4-4 4 4',
  split: 'M1.5 8h3.5M11 8h3.5M9.5 2.5 6.5 7l3 2-3 4.5',
  healed: 'M1.5 8h13M6 5v6M10 5v6',
  warning: 'M8 2.2 14.3 13.3H1.7zM8 6.5v3M8 11.3v.1',
};

export type IconName = keyof typeof ICONS;

/** Decoration unless it has a `label`. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={ICONS[name]} />
    </svg>
  );
}
