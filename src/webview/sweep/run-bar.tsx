import { picksAt } from '../../figures/plots/picks';
import { nameOfPoint } from '../../figures/plots/series';
import type { RunPick } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { Button, Tabs } from '../controls';
import { Icon } from '../icons';

/** Above a run of a sweep: the way back, the point's other notable runs, and a way to keep this one. */
export function RunBar(props: { result: SweepResult; pick: RunPick; open(pick?: RunPick): void; save?(): void }) {
  const { result, pick, open, save } = props;
  const { lowest, highest, failing } = picksAt(result, pick.point, pick.quantity ?? 'messages');
  const picks = [lowest, highest, failing].filter((other) => other !== undefined);
  const names = [...new Set([...picks, pick].map(({ name }) => name))];
  return (
    <nav class="run-bar" aria-label={`Runs of the ${result.kind}`}>
      <button class="back" onClick={() => open()}>
        <Icon name="back" />
        Back to the {result.kind}
      </button>
      {result.axes.length > 0 && <span class="point-name">{nameOfPoint(result, pick.point)}</span>}
      <Tabs
        label="Run"
        names={names}
        chosen={pick.name}
        onChoose={(name) => open(picks.find((other) => other.name === name) ?? pick)}
      />
      {save && <Button label="Save as scenario" onClick={save} />}
    </nav>
  );
}
