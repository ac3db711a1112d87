import { useLayoutEffect, useState } from 'preact/hooks';
import { PRINT_INKS, type Palette } from '../../figures/drawing/colours';

/** The style sheet's colours and fonts, in a form that a canvas can use. */
export interface Theme {
  palette: Palette;
  font: string;
  codeFont: string;
}

function readTheme(): Theme {
  // A variable may hold `color-mix()` or other variables: only an element's own colour is worked out in full.
  const probe = document.body.appendChild(document.createElement('span'));
  const style = getComputedStyle(probe);
  const colours = Object.keys(PRINT_INKS).map((ink) => {
    probe.style.color = `var(--${ink})`;
    return [ink, style.color];
  });
  const theme = {
    palette: Object.fromEntries(colours) as Palette,
    font: style.fontFamily,
    codeFont: style.getPropertyValue('--code-font'),
  };
  probe.remove();
  return theme;
}

/** Reading it makes the browser work out styles again for each colour, so all canvases share one reading. */
let current: Theme | undefined;
const listeners = new Set<(theme: Theme) => void>();

function watchTheme(): Theme {
  const observer = new MutationObserver(() => {
    const theme = (current = readTheme());
    for (const listener of listeners) listener(theme);
  });
  // VS Code puts a theme's colours on the root element, and its kind on the body.
  for (const element of [document.documentElement, document.body])
    observer.observe(element, { attributeFilter: ['style', 'class'] });
  return readTheme();
}

export function useTheme(): Theme {
  const [theme, setTheme] = useState(() => (current ??= watchTheme()));
  useLayoutEffect(() => {
    listeners.add(setTheme);
    return () => listeners.delete(setTheme);
  }, []);
  return theme;
}
