import { formatMean, formatMost } from '../../figures/plots/notes';
import { picksAt } from '../../figures/plots/picks';
import { nameOfPoint } from '../../figures/plots/series';
import { isOfInput } from '../../model/metrics';
import type { RunPick } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { formatNumber } from '../../model/wording';
import type { SweepActions } from './actions';
import { FindingLine, findingsOf } from './findings';
import { PlotView, type PlotProps } from './plot-view';
import { RunLink } from './run-link';

/** One point: its extremes, which open their runs, its histogram and its other quantities. */
export function PointView({ point, quantity, ...plotting }: PlotProps & { point: number; quantity: string }) {
  const { result, actions } = plotting;
  const { title, covers, quantities, violated, incomplete, runs, planned } = result.points[point];
  const statistics = quantities[quantity];
  const { lowest, highest } = picksAt(result, point, quantity);
  const isPartial = result.kind === 'search' && (violated + incomplete > 0 || runs < planned);
  return (
    <section class="point" aria-label="Point">
      {result.axes.length > 0 && (
        <div>
          <h2>
            Point <span class="muted">{nameOfPoint(result, point)}</span>
          </h2>
          <p class="circumstances">
            <strong>{title}</strong> on {covers}.
          </p>
        </div>
      )}
      {result.points.length > 1 &&
        findingsOf(result)
          .filter((finding) => finding.point === point)
          .map((finding) => <FindingLine key={finding.kind} result={result} finding={finding} open={actions.open} />)}
      {statistics && (
        <div class="extremes">
          <Extreme pick={lowest} value={formatNumber(statistics.min)} open={actions.open} />
          <Extreme pick={highest} value={formatMost(statistics)} open={actions.open} />
        </div>
      )}
      {statistics && isPartial && (
        <p class="muted">These are of the schedules that were searched, which may not be all.</p>
      )}
      {result.kind === 'sweep' && <PlotView {...plotting} request={{ y: quantity, point }} />}
      <Quantities result={result} point={point} open={actions.open} />
    </section>
  );
}

function Extreme({ pick, value, open }: { pick?: RunPick; value: string; open: SweepActions['open'] }) {
  return (
    <button
      class="extreme"
      disabled={!pick || !open}
      title={pick && open && 'Open this run'}
      onClick={() => pick && open?.(pick)}
    >
      <span class="muted">{pick?.name ?? 'Most'}</span> <strong>{value}</strong>
    </button>
  );
}

function Quantities({ result, point, open }: { result: SweepResult; point: number; open: SweepActions['open'] }) {
  const rows = Object.entries(result.points[point].quantities).flatMap(([name, statistics]) =>
    statistics && !(isOfInput(name) && statistics.min === statistics.max)
      ? { name, statistics, ...picksAt(result, point, name) }
      : [],
  );
  if (rows.length < 2) return null;
  const hasMeans = result.kind === 'sweep';
  return (
    <div class="table">
      <table aria-label="Quantities">
        <thead>
          <tr>
            {['quantity', ...(hasMeans ? ['mean'] : []), 'min', 'max'].map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, statistics, lowest, highest }) => (
            <tr key={name}>
              <td>{name}</td>
              {hasMeans && <td>{formatMean(statistics)}</td>}
              <td>
                <RunLink pick={lowest} open={open}>
                  {formatNumber(statistics.min)}
                </RunLink>
              </td>
              <td>
                <RunLink pick={highest} open={open}>
                  {formatMost(statistics)}
                </RunLink>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
