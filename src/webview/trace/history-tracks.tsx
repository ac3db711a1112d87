import type { Cause } from '../../model/trace/trace';
import { isDrop, type Reign, type TraceOutline } from '../../model/trace/view/view';
import { CAUSE_WORDS, nameOf } from '../../model/trace/view/words';
import { formatNumber } from '../../model/wording';
import { Icon, type IconName } from '../icons';
import type { Player } from './player';
import { shareOfRun } from './share';

const FAULT_ICONS: Partial<Record<Cause, IconName>> = {
  crash: 'broken',
  recovery: 'recovered',
  partition: 'split',
  heal: 'healed',
};
const MOST_LANES = 3;
/** Reigns shorter than this share of the run have no room for a name. */
const NAMED_FROM = 0.035;

/** Above the scrubber: each fault, as a way to its step. */
export function FaultMarks({ player }: { player: Player }) {
  const { outline } = player;
  if (outline.faults.length === 0) return null;
  return (
    <div class="fault-marks" role="group" aria-label="Faults">
      {outline.faults.map(({ step, time, process, cause, count }) => {
        const whose = process < 0 || isDrop(cause) ? '' : ` of ${nameOf(outline, process)}`;
        const more = count > 1 ? `, and ${formatNumber(count - 1)} more` : '';
        const label = `${isDrop(cause) ? 'message ' : ''}${CAUSE_WORDS[cause]}${whose} at time ${formatNumber(time, 2)}${more}`;
        const icon = FAULT_ICONS[cause];
        return (
          <button
            key={step}
            class={`fault ${cause} ${icon ? 'grave' : 'slight'}`}
            style={{ left: `${100 * shareOfRun(outline, time, step)}%` }}
            title={label}
            aria-label={label}
            tabIndex={icon ? 0 : -1}
            onClick={() => player.seek(step + 1)}
          >
            {icon && <Icon name={icon} />}
          </button>
        );
      })}
    </div>
  );
}

/** Below the scrubber: who led when. Reigns that overlap lie one above the other. */
export function Reigns({ player }: { player: Player }) {
  const { outline } = player;
  const lanes = inLanes(outline);
  // One leader who appears as the run ends is no history.
  if (outline.reigns.length < (outline.faults.length > 0 ? 1 : 2)) return null;
  return (
    <div role="group" aria-label="Who led when">
      {lanes.map((reigns, lane) => (
        <div key={lane} class="reigns">
          {reigns.map(({ process, step, start, endStep, end }) => {
            const [from, to] = [shareOfRun(outline, start, step), shareOfRun(outline, end, endStep)];
            const name = nameOf(outline, process);
            const until = endStep === outline.steps ? 'on' : `to ${formatNumber(end, 2)}`;
            const label = `${name} leads from time ${formatNumber(start, 2)} ${until}`;
            return (
              <button
                key={step}
                style={{ right: `${100 * (1 - to)}%`, width: `${100 * (to - from)}%` }}
                title={label}
                aria-label={label}
                onClick={() => player.seek(step + 1)}
              >
                {to - from >= NAMED_FROM && name}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function inLanes({ reigns, steps }: TraceOutline): Reign[][] {
  const lanes: Reign[][] = [];
  for (const reign of reigns) {
    // A hand-over within one instant is no overlap.
    const isOver = ({ end, endStep }: Reign) => endStep < steps && end <= reign.start;
    const free = lanes.findIndex((lane) => isOver(lane[lane.length - 1]));
    (lanes[free >= 0 ? free : Math.min(lanes.length, MOST_LANES - 1)] ??= []).push(reign);
  }
  return lanes;
}
