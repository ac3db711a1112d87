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

export function useTheme(): Theme {
  const [theme, setTheme] = useState(readTheme);
  useLayoutEffect(() => {
    // VS Code puts a theme's colours on the root element, and its kind on the body.
    const observer = new MutationObserver(() => setTheme(readTheme()));
    for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
    return () => observer.disconnect();
  }, []);
  return theme;
}
