import { STATUSES } from '../../model/process';
import { STATUS_VARIABLE } from '../../model/trace';
import { formatNumber } from '../../model/wording';
import { paintGlyph } from './glyphs';
import { Layer } from './layer';
import { showsArrows, showsBadges } from './paint-processes';
import type { Scene } from './scene';

const SWATCH = { width: 16, height: 16 };
const MIDDLE = { x: 8, y: 8 };

/** Names the marks, and counts the processes of each status. */
export function Legend({ scene }: { scene: Scene }) {
  const { palette, outline, frame } = scene;
  const { badge, arrow, colour } = outline.display;
  const counts = STATUSES.map(() => 0);
  for (const status of frame.values[STATUS_VARIABLE]) counts[Number(status)]++;
  const sampled = frame.inFlight.length < frame.inFlightCount;

  return (
    <>
      <ul aria-label="Processes by status">
        {STATUSES.map(
          (status, code) =>
            (status !== 'dead' || counts[code] > 0) && (
              <li key={status}>
                <Layer size={SWATCH} inputs={[palette]} paint={(pen) => paintGlyph(pen, palette, status, MIDDLE, 6)} />
                {status} <span class="count">{formatNumber(counts[code])}</span>
              </li>
            ),
        )}
      </ul>
      <ul aria-label="Other marks">
        {badge && showsBadges(scene) && (
          <li>
            <i class="count">note</i> <code>{badge}</code>
          </li>
        )}
        {arrow && showsArrows(scene) && (
          <li>
            <span class="count">→</span> <code>{arrow}</code>
          </li>
        )}
        {colour && (
          <li>
            <span class="tints" role="img" aria-label="colour" /> <code>{colour}</code>
          </li>
        )}
        <li>
          in flight <span class="count">{formatNumber(frame.inFlightCount)}</span>
          {sampled && '(some drawn)'}
        </li>
      </ul>
    </>
  );
}
