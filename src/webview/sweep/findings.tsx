import { shareOf } from '../../figures/plots/notes';
import { failingPick } from '../../figures/plots/picks';
import { nameOfPoint } from '../../figures/plots/series';
import type { ViolationKind } from '../../model/result';
import type { RunRef, SweepResult } from '../../model/sweep-result';
import { Icon } from '../icons';
import { Prose } from '../prose';
import type { SweepActions } from './actions';
import { RunLink } from './run-link';

interface Finding {
  kind: ViolationKind | 'cut short';
  point: number;
  /** Of the point's runs. */
  share: number;
  lead: string;
  text: string;
  run?: RunRef;
}

/** Violations come first. A search that reached its limit has no run to show for it. */
export function findingsOf(result: SweepResult): Finding[] {
  const findings = result.points.flatMap(({ violations, cutShort, incomplete, runs }, point): Finding[] => {
    const found = violations.map(({ kind, count, message, first }) => ({
      point,
      kind,
      share: count / runs,
      lead: kind + shareOf(result, count, runs),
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
        share: incomplete / runs,
        lead: `Cut short${shareOf(result, incomplete, runs)}`,
        text: cutShort.reason === result.error?.message && result.error.place ? '' : cutShort.reason,
        run,
      },
    ];
  });
  return findings.sort((one, other) => Number(one.kind === 'cut short') - Number(other.kind === 'cut short'));
}

export function worstOfEachKind(findings: Finding[]): Finding[] {
  return Array.from(Map.groupBy(findings, ({ kind }) => kind).values(), (alike) =>
    alike.reduce((worst, finding) => (finding.share > worst.share ? finding : worst)),
  );
}

export function FindingLine(props: {
  result: SweepResult;
  finding: Finding;
  namesPoint?: boolean;
  open: SweepActions['open'];
}) {
  const { result, finding, namesPoint, open } = props;
  const { point, kind, lead, text, run } = finding;
  return (
    <p class="finding">
      {kind === 'cut short' ? <Icon name="unknown" label="Incomplete" /> : <Icon name="broken" label="Violation" />}
      <span>
        <strong>{lead}</strong>
        {namesPoint && ` at ${nameOfPoint(result, point)}`}. <Prose text={text} />{' '}
        {open && run && (
          <RunLink pick={failingPick(result, point, run)} open={open}>
            {result.kind === 'search' ? 'Open the counterexample' : 'Open the run'}
          </RunLink>
        )}
      </span>
    </p>
  );
}
