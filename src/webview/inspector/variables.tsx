import { hopOf } from '../../figures/graph';
import { shortened } from '../../figures/narration';
import { displayed } from '../../figures/network/scene';
import { degree } from '../../model/network';
import { STATUSES, type Value } from '../../model/process';
import { LEADER_VARIABLE, ROUND_VARIABLE, STATUS_VARIABLE } from '../../model/trace/trace';
import { isHelper, type ChangeView, type ProcessView, type TraceOutline } from '../../model/trace/view/view';
import { nameOf, STATUS_WORDS } from '../../model/trace/view/words';
import { formatValue } from '../../model/wording';

const LONGEST_VALUE = 400;

/** A process's variables. One that this step changed is marked, and shows what it held before. */
export function Variables({
  outline,
  view: { process, values },
  changes,
}: {
  outline: TraceOutline;
  view: ProcessView;
  changes: ChangeView[];
}) {
  function text(variable: number, value: Value): string {
    if (variable === STATUS_VARIABLE) return STATUS_WORDS[STATUSES[Number(value)]];
    if (outline.variables[variable].owner === 'timer')
      return value === null ? 'off' : outline.untimed ? 'set' : `due at ${formatValue(value)}`;
    const isPort = variable === displayed(outline, 'arrow') && Number.isInteger(value) && Number(value) >= 0;
    if (isPort && Number(value) < degree(outline.network, process)) {
      return `port ${value}, to ${nameOf(outline, hopOf(outline.network, process, Number(value)).to)}`;
    }
    return shortened(formatValue(value), LONGEST_VALUE);
  }

  return (
    <dl class="variables" aria-label="Variables">
      {outline.variables.map(({ name, owner }, variable) => {
        const value = values[variable];
        const before = changes.find((change) => change.variable === variable)?.before;
        const isChanged = before !== undefined && text(variable, before) !== text(variable, value);
        const isUnused = value === null && !isChanged && (owner === 'timer' || variable === ROUND_VARIABLE);
        if (isUnused || (owner === 'engine' && isHelper(outline, process))) return null;
        return (
          <div key={variable} class={isChanged ? 'changed' : undefined} data-testid={isChanged ? 'changed' : undefined}>
            <dt>{variable === LEADER_VARIABLE ? 'known leader' : owner === 'timer' ? `${name} timer` : name}</dt>
            <dd>
              {isChanged && (
                <>
                  <del>{text(variable, before)}</del> →{' '}
                </>
              )}
              <code>{text(variable, value)}</code>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
