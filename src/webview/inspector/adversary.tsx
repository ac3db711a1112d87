import { useLayoutEffect, useRef } from 'preact/hooks';
import { messageText } from '../../figures/narration';
import { DEAD } from '../../model/process';
import type { RunResult } from '../../model/result';
import { STATUS_VARIABLE } from '../../model/trace/trace';
import { isHelper } from '../../model/trace/view/view';
import { nameOf } from '../../model/trace/view/words';
import { formatNumber } from '../../model/wording';
import type { Move } from '../../protocol/panel';
import { MessageChip } from '../kinds';
import type { Focus } from '../trace/focus';
import { useAnswer } from '../trace/use-answer';
import { useCalmPosition, usePlayer } from '../trace/use-player';

const MOST_VICTIMS = 32;

/** Offers the moves that are open at the current position: a message to deliver now, or a process to crash. */
export function Adversary({ focus, result, onMove }: { focus: Focus; result: RunResult; onMove(move: Move): void }) {
  const { player } = focus;
  const { outline, source } = player;
  const position = useCalmPosition(player);
  const selected = usePlayer(focus, ({ emphasis }) => emphasis.process);
  const offer = useAnswer([position, selected], async () => ({
    position,
    statuses: (await source.snapshot(position, { variables: [STATUS_VARIABLE], messages: 0 })).values[STATUS_VARIABLE],
    ...(await source.deliverable(position, result.channels === 'fifo', selected ?? null)),
  }));
  // A move replaces the whole view, and would leave the keyboard at the top of the page.
  const start = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      void (
        document.hasFocus() &&
        document.activeElement === document.body &&
        start.current?.focus({ preventScroll: true })
      ),
    [],
  );

  const { first = [], count = 0, statuses = [] } = offer ?? {};
  const at = offer?.position ?? position;
  const alive = statuses.flatMap((status, process) => (status === DEAD || isHelper(outline, process) ? [] : [process]));
  const victims = alive.length > MOST_VICTIMS ? alive.filter((process) => process === selected) : alive;

  return (
    <>
      <section ref={start} class="adversary" tabIndex={-1}>
        <h2>
          Deliver next{' '}
          <span class="muted">
            {selected === undefined ? `after step ${formatNumber(at)}` : `to ${nameOf(outline, selected)}`}
          </span>
        </h2>
        {offer && count === 0 && <p class="muted">No message is on its way. Step on, or back.</p>}
        {first.map((message) => {
          const way = `from ${nameOf(outline, message.from)} to ${nameOf(outline, message.to)}`;
          return (
            <button
              key={message.index}
              class="queued"
              aria-label={`Deliver ${messageText(message)} ${way}`}
              onClick={() => onMove({ type: 'deliver', position: at, message: message.index })}
            >
              <MessageChip message={message} kinds={outline.kinds} /> {nameOf(outline, message.from)} →{' '}
              {nameOf(outline, message.to)}
            </button>
          );
        })}
        {count > first.length && (
          <p class="muted">And {formatNumber(count - first.length)} more. Select a process to see those for it.</p>
        )}
      </section>
      <section class="adversary">
        <h2>Or crash</h2>
        {victims.map((process) => (
          <button
            key={process}
            class="queued"
            aria-label={`Crash ${nameOf(outline, process)}`}
            onClick={() => onMove({ type: 'crash', position: at, process })}
          >
            {nameOf(outline, process)}
          </button>
        ))}
        {victims.length === 0 && alive.length > 0 && <p class="muted">Select a live process.</p>}
        <p class="muted">
          The run goes on from there by the clock, and is judged again.
          {result.channels === 'fifo' && ' Channels are FIFO, so only the oldest message in each can be next.'}
        </p>
      </section>
    </>
  );
}
