import { kindInk } from '../../figures/drawing/colours';
import type { WorkedBound } from '../../model/bounds';
import type { RunResult } from '../../model/result';
import { formatNumber } from '../../model/wording';

const METRICS = { messages: 'Messages', time: 'Time', rounds: 'Rounds' } as const;

/** Each measure of the run as a bar, above its bounds as bars to the same scale. */
export function Cost({ result, kinds }: { result: RunResult; kinds: string[] }) {
  return (
    <section class="cost">
      <h2>Cost</h2>
      <Metric metric="messages" result={result} kinds={kinds} />
      <Metric metric="time" result={result} />
      <Metric metric="rounds" result={result} />
      {Object.entries(hardships(result)).map(
        ([name, amount]) =>
          amount > 0 && (
            <div key={name} class="measure">
              <span>{name}</span>
              <span class="amount">{formatNumber(amount, 2)}</span>
            </div>
          ),
      )}
    </section>
  );
}

/** Each is shown only where it is above zero. */
function hardships({ messages, delivered, words, dead, leaderless, overlap, history, cutShort }: RunResult) {
  return {
    'Values sent': words ?? 0,
    [cutShort === null ? 'Messages never delivered' : 'Messages not yet delivered']: messages - delivered,
    'Dead at the end': dead,
    // In a plain run this is just the length of the election.
    'Time with no leader': history.length > 0 ? leaderless : 0,
    'Time with several leaders': overlap,
  };
}

function Metric({ metric, result, kinds }: { metric: keyof typeof METRICS; result: RunResult; kinds?: string[] }) {
  const measured = result[metric];
  if (measured === null) return null;
  const bounds = result.bounds.filter((bound) => bound.metric === metric);
  const scale = Math.max(measured, ...bounds.map(({ value }) => value).filter(Number.isFinite)) || 1;
  const width = (value: number) => ({ width: `${Math.min(value / scale, 1) * 100}%` });
  const parts = kinds?.map((kind, index) => ({ kind, colour: kindInk(index), count: result.byKind[kind] ?? 0 }));

  return (
    <div class="metric" role="group" aria-label={METRICS[metric]}>
      <div class="measure">
        <strong>{METRICS[metric]}</strong>
        <strong class="amount">{formatNumber(measured, 2)}</strong>
        <span class="bar" aria-hidden>
          {parts
            ? parts.map(
                ({ kind, colour, count }) => count > 0 && <span key={kind} class={colour} style={width(count)} />,
              )
            : bounds.length > 0 && <span style={width(measured)} />}
        </span>
      </div>
      {parts && (
        <ul class="kind-counts">
          {parts.map(({ kind, colour, count }) => (
            <li key={kind} class={colour}>
              <code>{kind}</code> {formatNumber(count)}
            </li>
          ))}
        </ul>
      )}
      {bounds.map((bound, index) => (
        <div key={index} class="measure bound">
          <span>
            <span class="muted">{bound.relation}</span> <span class="formula">{bound.formula}</span>
            {bound.when && <span class="muted"> ({bound.when})</span>}
          </span>
          <span class="amount">{formatNumber(bound.value, 2)}</span>
          <span class="bar" aria-hidden>
            <span style={width(bound.value)} />
          </span>
          <span class="share muted" title="This run, as a share of the bound">
            {share(measured, bound)}
          </span>
        </div>
      ))}
    </div>
  );
}

function share(measured: number, { value }: WorkedBound): string {
  if (measured === value) return 'met';
  if (value === 0 || !Number.isFinite(value)) return '';
  const ratio = measured / value;
  if (ratio >= 10) return `${formatNumber(ratio, 0)}×`;
  return ratio < 0.01 ? '<1%' : `${Math.round(ratio * 100)}%`;
}
