import { STATUSES } from '../../model/process';
import { STATUS_VARIABLE } from '../../model/trace';
import { formatNumber } from '../../model/wording';
import { paintGlyph } from './glyphs';
import { Layer } from './layer';
import { showsArrows, showsBadges } from './paint-processes';
import type { Scene } from './scene';

const SWATCH = { width: 16, height: 16 };
const MIDDLE = { x: 8, y: 8 };

/** Keeps the legend from shifting as a count grows. */
function roomFor(count: number) {
  return { minWidth: `${formatNumber(count).length}ch` };
}

/** Names the marks, and counts the processes of each status. */
export function Legend({ scene }: { scene: Scene }) {
  const { palette, outline, frame } = scene;
  const { badge, arrow, colour } = outline.display;
  const counts = STATUSES.map(() => 0);
  for (const status of frame.values[STATUS_VARIABLE]) counts[Number(status)]++;

  return (
    <ul aria-label="Legend">
      {STATUSES.map(
        (status, code) =>
          (status !== 'dead' || counts[code] > 0) && (
            <li key={status}>
              <Layer size={SWATCH} inputs={[palette]} paint={(pen) => paintGlyph(pen, palette, status, MIDDLE, 6)} />
              {status}{' '}
              <span class="count" style={roomFor(outline.ids.length)}>
                {formatNumber(counts[code])}
              </span>
            </li>
          ),
      )}

      {badge && showsBadges(scene) && (
        <li>
          <i>in italics:</i> <code>{badge}</code>
        </li>
      )}
      {arrow && showsArrows(scene) && (
        <li>
          <span role="img" aria-label="arrow">
            →
          </span>{' '}
          <code>{arrow}</code>
        </li>
      )}
      {colour && (
        <li>
          <span class="tints" role="img" aria-label="colour" /> <code>{colour}</code>
        </li>
      )}
      <li>
        in flight{' '}
        <span class="count" style={roomFor(outline.network.peer.length)}>
          {formatNumber(frame.inFlightCount)}
        </span>
      </li>
    </ul>
  );
}
