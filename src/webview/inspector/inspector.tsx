import { isHelper, isOwnStep } from '../../model/trace/view/view';
import { fullNameOf } from '../../model/trace/view/words';
import { IconButton } from '../controls';
import type { Focus } from '../trace/focus';
import { selectNeighbour } from '../trace/shortcuts';
import { useAnswer } from '../trace/use-answer';
import { useCalmPosition, usePlayer } from '../trace/use-player';
import { Channels, Hops } from './channels';
import { Rules } from './rules';
import { Variables } from './variables';

/** One process at the current position: the selected one, else the one that took the step. */
export function Inspector({ focus }: { focus: Focus }) {
  const { player } = focus;
  const { outline, source } = player;
  const position = useCalmPosition(player);
  const { process: selected, token } = usePlayer(focus, () => focus.emphasis);
  const view = useAnswer([position, selected], async () => {
    const [step] = await source.steps(Math.max(0, position - 1), 1, 0);
    return source.process(position, selected ?? Math.max(0, step?.process ?? 0));
  });
  if (!view) return null;
  const { process, step } = view;
  const ownStep = step?.process === process && isOwnStep(step.cause) ? step : undefined;

  return (
    <>
      {token && <Hops hops={token} focus={focus} />}
      <section class="inspector">
        <div class="section-bar">
          <h2 data-testid="inspected">
            {isHelper(outline, process) ? 'The' : 'Process'} {fullNameOf(outline, process)}{' '}
            <span class="muted">{selected === undefined ? ownStep && 'took this step' : 'selected'}</span>
          </h2>
          <IconButton icon="back" label="Previous process" shortcut="P" onClick={() => selectNeighbour(focus, -1)} />
          <IconButton icon="forward" label="Next process" shortcut="N" onClick={() => selectNeighbour(focus, 1)} />
        </div>
        <Variables outline={outline} view={view} changes={ownStep?.changes ?? []} />
        <Channels view={view} focus={focus} />
      </section>
      <Rules rules={outline.rules} fired={ownStep?.rule ?? null} />
    </>
  );
}
