import type { Clock } from './player';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const browserClock: Clock = {
  nextPaint: () => new Promise((resolve) => requestAnimationFrame((milliseconds) => resolve(milliseconds / 1000))),
  allowsMotion: () => !reducedMotion.matches && !document.body.classList.contains('vscode-reduce-motion'),
};
