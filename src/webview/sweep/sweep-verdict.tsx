import { runsDone } from '../../figures/plots/notes';
import type { SweepResult } from '../../model/sweep-result';
import { counted } from '../../model/wording';
import type { JobProgress } from '../../protocol/panel';
import { describeProgress } from '../../protocol/progress';
import { CodeFault } from '../code-fault';
import { Button } from '../controls';
import type { EditorActions } from '../hosts/host';
import { Icon } from '../icons';
import { OUTCOME_ICONS, qualification, Warning } from '../summary/verdict';
import type { SweepActions } from './actions';
import { FindingLine, findingsOf, worstOfEachKind } from './findings';

/** Each algorithm may bring its own, which would push the plot out of sight. */
const MOST_WARNINGS_OPEN = 2;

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
  const worst = worstOfEachKind(findings);
  const word = kind === 'search' && verdict === 'ok' ? 'verified' : verdict;
  const warningLines = warnings.map((warning) => <Warning key={warning} text={warning} />);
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
      {worst.map((finding) => (
        <FindingLine key={finding.kind} result={result} finding={finding} namesPoint={points.length > 1} open={open} />
      ))}
      {findings.length > worst.length && (
        <p class="muted">Other points have these too, and no more often. Choose one in the table to see its own.</p>
      )}
      {error?.place && <CodeFault message={error.message} place={error.place} editor={editor} />}
      {warnings.length > MOST_WARNINGS_OPEN ? (
        <details class="warnings">
          <summary>{counted(warnings.length, 'warning')}</summary>
          {warningLines}
        </details>
      ) : (
        warningLines
      )}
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
