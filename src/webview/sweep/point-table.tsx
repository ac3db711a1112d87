import { useState } from 'preact/hooks';
import { formatMean, formatMost, unitOf } from '../../figures/plots/notes';
import { picksAt } from '../../figures/plots/picks';
import { formatRatio, ratiosOf } from '../../figures/plots/ratios';
import { labelOf, nameOfPoint } from '../../figures/plots/series';
import type { RunPick } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { formatNumber } from '../../model/wording';
import type { SweepActions } from './actions';
import { RunLink } from './run-link';

const ROWS_AT_ONCE = 40;

/** A row for each point. Its name chooses it, and its extremes and its troubles open their runs. */
export function PointTable(props: {
  result: SweepResult;
  quantity: string;
  chosen: number;
  onChoose(point: number): void;
  open: SweepActions['open'];
}) {
  const { result, quantity, chosen, onChoose, open } = props;
  const { axes, points } = result;
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const ratios = ratiosOf(result, quantity);
  const troubles = (['violated', 'incomplete'] as const).filter((trouble) =>
    points.some((point) => point[trouble] > 0),
  );
  const hasMeans = result.kind === 'sweep';
  const showsRuns = points.some(({ runs }) => runs !== points[0].planned);

  function row(index: number) {
    const point = points[index];
    const statistics = point.quantities[quantity];
    const { lowest, highest, failing } = picksAt(result, index, quantity);
    const ratio = ratios?.byPoint[index];
    const link = (pick: RunPick | undefined, text: string) => (
      <RunLink pick={pick} open={open} label={`${pick?.name} at ${nameOfPoint(result, index)}: ${text}`}>
        {text}
      </RunLink>
    );
    const cutShort =
      hasMeans && point.cutShort ? { point: index, run: point.cutShort.first, name: 'Incomplete run' } : undefined;
    return (
      <tr key={index} class={index === chosen ? 'chosen' : undefined} onClick={() => onChoose(index)}>
        {point.values.map(labelOf).map((value, axis) => (
          <td key={axis} class="value">
            {axis === 0 ? <button aria-label={`Show ${nameOfPoint(result, index)}`}>{value}</button> : value}
          </td>
        ))}
        {troubles.map((trouble) => (
          <td key={trouble} class={trouble}>
            {point[trouble] > 0 && link(trouble === 'violated' ? failing : cutShort, formatNumber(point[trouble]))}
          </td>
        ))}
        {hasMeans && <td>{statistics && formatMean(statistics)}</td>}
        {ratios && <td class="ratio">{ratio && formatRatio(ratio).replace(' to ', '\u00a0to\u00a0')}</td>}
        <td>{statistics && link(lowest, formatNumber(statistics.min))}</td>
        <td>{statistics && link(highest, formatMost(statistics))}</td>
        {showsRuns && <td>{formatNumber(point.runs)}</td>}
      </tr>
    );
  }

  return (
    <section class="table points">
      <h2>
        Points{' '}
        <span class="muted">
          {quantity}
          {ratios && `, with the ratio of each mean to that of ${ratios.baseline}`}
        </span>
      </h2>
      <table aria-label="Points">
        <thead>
          <tr>
            {axes.map(({ name }) => (
              <th key={name} class="value">
                {name}
              </th>
            ))}
            {troubles.map((trouble) => (
              <th key={trouble}>{trouble}</th>
            ))}
            {hasMeans && <th>mean</th>}
            {ratios && <th title="The brackets hold an interval of at least 95%">ratio</th>}
            <th>min</th>
            <th>max</th>
            {showsRuns && <th>{unitOf(result)}s</th>}
          </tr>
        </thead>
        <tbody>{points.slice(0, shown).map((_, index) => row(index))}</tbody>
      </table>
      {shown < points.length && (
        <button class="link" onClick={() => setShown(2 * shown)}>
          Show {formatNumber(Math.min(shown, points.length - shown))} more
        </button>
      )}
    </section>
  );
}
