import type { Outcome, RunResult } from '../../model/result';
import { isViolatedAsExpected, type StudyResult } from '../../model/sweep-result';
import { counted, formatNumber } from '../../model/wording';
import { CodeFault } from '../code-fault';
import type { EditorActions } from '../hosts/host';
import { Icon, type IconName } from '../icons';
import { Prose } from '../prose';
import type { Player } from '../trace/player';

export const OUTCOME_ICONS: Record<Outcome, IconName> = { passed: 'held', failed: 'broken', incomplete: 'unknown' };

export function Verdict(props: {
  result: RunResult;
  player?: Player;
  editor?: EditorActions;
  moves?: number;
  onUndo(): void;
}) {
  const { result, player, editor, moves = 0, onUndo } = props;
  const { verdict, outcome, leader, violations, warnings, notes, cutShort, error } = result;
  return (
    <section class="verdict" aria-label="Verdict">
      <div class="headline">
        <h1>
          {leader === null || error !== null ? (
            withoutLeader(result)
          ) : (
            <>
              Leader <span data-testid="leader">{leader}</span>
            </>
          )}
        </h1>
        <p class={`judgement ${outcome}`} role="status">
          <Icon name={OUTCOME_ICONS[outcome]} />
          <span>
            <span data-testid="verdict">{verdict}</span>
            {qualification(result)}
          </span>
        </p>
        {error !== null && player && <Moment step={result.events} player={player} />}
        {moves > 0 && (
          <p data-testid="moves">
            after {counted(moves, 'move')} of yours.{' '}
            <button class="link" onClick={onUndo}>
              Undo
            </button>
          </p>
        )}
      </div>
      <p class="circumstances">
        <strong>{result.title}</strong> on <code>{result.topology}</code>
        {circumstances(result, player?.outline.untimed).map((fact) => (
          <>
            &nbsp;· <span class="fact">{fact}</span>
          </>
        ))}
      </p>
      {violations.map((violation) => (
        <p key={violation.kind} class="finding violation">
          <Icon name="broken" label="Violation" />
          <span>
            {violation.message} <Moment step={violation.step} player={player} />
          </span>
        </p>
      ))}
      {error?.place && <CodeFault message={error.message} place={error.place} editor={editor} />}
      {cutShort !== null && !error?.place && <Warning text={cutShort} />}
      {[...new Set([...warnings, ...notes])].map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
    </section>
  );
}

function withoutLeader({ leaders, verdict, error, events }: RunResult): string {
  if (error !== null) return `Stopped at step ${formatNumber(events)}`;
  if (leaders > 0) return counted(leaders, 'leader');
  return verdict === 'incomplete' ? 'No leader yet' : 'No leader';
}

/** What the expectations add to the judge's word. */
export function qualification(result: StudyResult): string {
  const { verdict, expectations, error } = result;
  if (error !== null) return `, after a fault in ${error.handler}`;
  const failed = expectations.filter(({ holds }) => holds === false).length;
  if (failed > 0) return `, ${verdict === 'ok' ? 'but' : 'and'} ${counted(failed, 'expectation')} failed`;
  return isViolatedAsExpected(result) ? ', as expected' : '';
}

function circumstances({ n, m, k, channels, delay, seed }: RunResult, isFromSearch = false): string[] {
  return [
    counted(n, 'process', 'processes'),
    counted(m, 'link'),
    counted(k, 'initiator'),
    channels === 'fifo' ? 'FIFO' : channels,
    isFromSearch ? 'a schedule from the search' : `delay ${delay}`,
    `seed ${seed}`,
  ];
}

function Moment({ step, player }: { step: number; player?: Player }) {
  if (!player || step > player.outline.steps) return <span class="muted">At step {formatNumber(step)}.</span>;
  return (
    <button class="link" onClick={() => player.seek(step)}>
      Go to step {formatNumber(step)}
    </button>
  );
}

export function Warning({ text }: { text: string }) {
  return (
    <p class="finding warning">
      <Icon name="warning" label="Warning" />
      <Prose text={text} />
    </p>
  );
}
