import { paintGlyph, paintTimer } from '../../figures/network/glyphs';
import { showsArrows, showsBadges } from '../../figures/network/paint-processes';
import { sidesAt, timersOf, type Scene } from '../../figures/network/scene';
import { STATUSES } from '../../model/process';
import { STATUS_VARIABLE } from '../../model/trace/trace';
import { isHelper } from '../../model/trace/view/view';
import { nameOf, STATUS_WORDS } from '../../model/trace/view/words';
import { formatNumber } from '../../model/wording';
import { Layer } from '../canvas/layer';

const SWATCH = { width: 16, height: 16 };
const MIDDLE = { x: 8, y: 8 };

/** Keeps the legend from shifting as a count grows. */
function roomFor(count: number) {
  return { minWidth: `${formatNumber(count).length}ch` };
}

/** Names the marks, and counts the processes of each status. */
export function Legend({ scene }: { scene: Scene }) {
  const { outline, frame } = scene;
  const { badge, arrow, colour } = outline.display;
  const counts = STATUSES.map(() => 0);
  frame.values[STATUS_VARIABLE].forEach((status, process) => isHelper(outline, process) || counts[Number(status)]++);
  const timers = timersOf(outline).flatMap((timer) => frame.values[timer]);
  const hasCrashes = outline.faults.some(({ cause }) => cause === 'crash');

  return (
    <ul aria-label="Legend">
      {STATUSES.map(
        (status, code) =>
          (status !== 'dead' || hasCrashes) && (
            <li key={status}>
              <Layer size={SWATCH} inputs={[]} paint={(surface) => paintGlyph(surface, status, MIDDLE, 6)} />
              {STATUS_WORDS[status]}{' '}
              <span class="count" style={roomFor(outline.ids.length)}>
                {formatNumber(counts[code])}
              </span>
            </li>
          ),
      )}
      {outline.helper !== undefined && (
        <li>
          <Layer size={SWATCH} inputs={[]} paint={(surface) => paintGlyph(surface, 'helper', MIDDLE, 6)} />
          {nameOf(outline, outline.network.size - 1)}
        </li>
      )}
      {timers.length > 0 && (
        <li>
          <Layer size={SWATCH} inputs={[]} paint={(surface) => paintTimer(surface, MIDDLE, 5, 0.7)} />
          timers{' '}
          <span class="count" style={roomFor(outline.ids.length)}>
            {formatNumber(timers.filter((due) => due !== null).length)}
          </span>
        </li>
      )}
      {sidesAt(outline, frame.position) && (
        <li>
          <span class="cut-link" aria-hidden /> partitioned
        </li>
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
