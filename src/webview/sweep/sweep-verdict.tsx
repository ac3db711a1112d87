import { runsDone, unitOf } from '../../figures/plots/notes';
import { failingPick } from '../../figures/plots/picks';
import { nameOfPoint } from '../../figures/plots/series';
import type { ViolationKind } from '../../model/result';
import type { RunRef, SweepResult } from '../../model/sweep-result';
import { counted, formatNumber } from '../../model/wording';
import type { JobProgress } from '../../protocol/panel';
import { describeProgress } from '../../protocol/progress';
import { CodeFault } from '../code-fault';
import { Button } from '../controls';
import type { EditorActions } from '../hosts/host';
import { Icon } from '../icons';
import { Prose } from '../prose';
import { OUTCOME_ICONS, qualification, Warning } from '../summary/verdict';
import type { SweepActions } from './actions';
import { RunLink } from './run-link';

export function SweepVerdict(props: {
  result: SweepResult;
  progress?: JobProgress;
  remark?: string;
  open: SweepActions['open'];
  editor?: EditorActions;
}) {
  const { result, progress, remark, open, editor } = props;
  const { kind, verdict, outcome, states, points, assumptions, warnings, error } = result;
  const findings = findingsOf(result);
  // The first of each kind. The table has the other points.
  const firsts = findings.filter(({ kind }, index) => findings.findIndex((other) => other.kind === kind) === index);
  const word = kind === 'search' && verdict === 'ok' ? 'verified' : verdict;
  return (
    <section class="verdict" aria-label="Verdict">
      {progress ? (
        <Progress progress={progress} onCancel={editor?.cancel} />
      ) : (
        <div class="headline">
          <h1>{states === null ? runsDone(result, 'run') : counted(states, 'state')}</h1>
          <p class={`judgement ${outcome}`} role="status">
            <Icon name={OUTCOME_ICONS[outcome]} />
            <span>
              <span data-testid="sweep-verdict">{word}</span>
              {qualification(result)}
            </span>
          </p>
        </div>
      )}
      {remark !== undefined && <p data-testid="remark">{remark}</p>}
      <p class="circumstances" data-testid="covers">
        {word === 'verified' && 'Every schedule of '}
        {points.length === 1 ? (
          <>
            <strong>{points[0].title}</strong> on {points[0].covers}
            {kind === 'search' && result.planned > 1 && ` (${runsDone(result, 'input')})`}.
          </>
        ) : (
          `${counted(points.length, 'point')}, by ${result.axes.map(({ name }) => name).join(' × ')}.${kind === 'search' ? ' Choose one to see what it covers.' : ''}`
        )}{' '}
        {assumptions.join(' ')}
      </p>
      {firsts.map(({ point, kind: found, lead, text, run }) => (
        <p key={found} class="finding">
          {found === 'cut short' ? (
            <Icon name="unknown" label="Incomplete" />
          ) : (
            <Icon name="broken" label="Violation" />
          )}
          <span>
            <strong>{lead}</strong>
            {points.length > 1 && ` at ${nameOfPoint(result, point)}`}. <Prose text={text} />{' '}
            {open && run && (
              <RunLink pick={failingPick(result, point, run)} open={open}>
                {kind === 'search' ? 'Open the counterexample' : 'Open the run'}
              </RunLink>
            )}
          </span>
        </p>
      ))}
      {findings.length > firsts.length && <p class="muted">Other points have these too: see the table.</p>}
      {error?.place && <CodeFault message={error.message} place={error.place} editor={editor} />}
      {warnings.map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
    </section>
  );
}

function Progress({ progress, onCancel }: { progress: JobProgress; onCancel?(): void }) {
  const { text, percent = 0 } = describeProgress(progress);
  return (
    <div class="sweep-progress">
      <h1>{progress.scenario}</h1>
      {onCancel && <Button label="Cancel" onClick={onCancel} />}
      <progress max={100} value={percent} aria-label={progress.isSearch ? 'Searching' : 'Running'} />
      <span class="muted" data-testid="progress">
        {text}
      </span>
    </div>
  );
}

interface Finding {
  kind: ViolationKind | 'cut short';
  point: number;
  lead: string;
  text: string;
  run?: RunRef;
}

/** Violations come first. A search that reached its limit has no run to show for it. */
function findingsOf(result: SweepResult): Finding[] {
  const findings = result.points.flatMap(({ violations, cutShort, incomplete, runs }, point): Finding[] => {
    const share = (count: number) =>
      runs === 1 ? '' : ` in ${formatNumber(count)} of ${counted(runs, unitOf(result))}`;
    const found = violations.map(({ kind, count, message, first }) => ({
      point,
      kind,
      lead: kind + share(count),
      text: message,
      run: first,
    }));
    if (cutShort === null) return found;
    const run = result.kind === 'sweep' || cutShort.first.script ? cutShort.first : undefined;
    return [
      ...found,
      {
        point,
        kind: 'cut short',
        lead: `Cut short${share(incomplete)}`,
        text: cutShort.reason === result.error?.message && result.error.place ? '' : cutShort.reason,
        run,
      },
    ];
  });
  return findings.sort((one, other) => Number(one.kind === 'cut short') - Number(other.kind === 'cut short'));
}
