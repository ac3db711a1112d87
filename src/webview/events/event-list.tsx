import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../figures/geometry';
import { markOf } from '../../figures/narration';
import type { StepFilter } from '../../model/trace/view/view';
import { formatNumber } from '../../model/wording';
import { useSize } from '../hooks';
import type { Focus } from '../trace/focus';
import { MOST_SENT } from '../trace/frame';
import { ROW_HEIGHT, ScrollMap } from '../trace/scroll-map';
import { useAnswer } from '../trace/use-answer';
import { useCalmPosition, usePlayer } from '../trace/use-player';
import { EventRow, rowId } from './event-row';

/** Rows are fetched in whole blocks, so that most scrolling and stepping asks for nothing. */
const BLOCK = 16;

/** Every step that passes the filter, of which only the rows in view exist. */
export function EventList({ focus, filter }: { focus: Focus; filter: StepFilter }) {
  const { player } = focus;
  const { outline, source } = player;
  const position = useCalmPosition(player);
  const emphasis = usePlayer(focus, () => focus.emphasis);
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [topRow, setTopRow] = useState(0);

  const isFiltered = Object.values(filter).some((condition) => condition !== undefined);
  const count = Math.ceil(height / ROW_HEIGHT) + 1;
  const skip = Math.max(0, Math.floor(topRow / BLOCK) - 1) * BLOCK;
  const page = useAnswer(
    { filter, skip, count: (Math.ceil(count / BLOCK) + 3) * BLOCK, mostSent: MOST_SENT },
    source.page,
  );
  const { steps = [], total = outline.steps } = page ?? {};
  const rowsTaken =
    useAnswer([filter, position], async () => (isFiltered ? source.rowAt(filter, position) : position)) ?? 0;
  const map = new ScrollMap(total, height);

  useLayoutEffect(() => {
    const wanted = map.revealing(rowsTaken - 1, topRow);
    setTopRow(wanted);
    scroller.current?.scrollTo({ top: map.offsetOf(wanted) });
    // A list that is squeezed to no width loses its offset, so the width counts too.
  }, [rowsTaken, total, width, height]);

  function onScroll(offset: number) {
    // The browser rounds the offset that it is given, which in a very long list would shift the rows.
    if (Math.abs(offset - map.offsetOf(topRow)) >= 1) setTopRow(map.topRowAt(offset));
  }

  const first = Math.floor(topRow);
  // Until the wanted rows arrive the nearest at hand stand in, which is calmer than a blank.
  const skipped = clamp(first - (page?.first ?? 0), 0, steps.length - Math.ceil(map.rowsInView));
  const shown = steps.slice(skipped, skipped + count);
  const [columns] = useState(() => {
    const widest = (texts: string[]) => `${texts.reduce((most, text) => Math.max(most, text.length), 0)}ch`;
    return {
      '--row-height': `${ROW_HEIGHT}px`,
      '--step-width': widest(['step', formatNumber(outline.steps)]),
      '--time-width': widest(outline.untimed ? [] : [outline.duration.toFixed(2)]),
      '--id-width': widest(['at', ...outline.ids.map((_, process) => markOf(outline, process))]),
    };
  });

  return (
    <div class="event-list" style={columns}>
      <div class="event event-heads muted">
        <span aria-hidden>step</span>
        <span aria-hidden>{!outline.untimed && 'time'}</span>
        <span aria-hidden>at</span>
        <span aria-hidden>cause and effect</span>
        <span role="status" data-testid="matches">
          {isFiltered && `${formatNumber(total)} of ${formatNumber(outline.steps)}`}
        </span>
      </div>
      <div
        ref={scroller}
        class="event-scroller"
        role="listbox"
        aria-label="Events"
        aria-activedescendant={shown.some(({ index }) => index === position - 1) ? rowId(position - 1) : undefined}
        tabIndex={0}
        onScroll={({ currentTarget }) => onScroll(currentTarget.scrollTop)}
        onKeyDown={(event) => {
          if (!isFiltered || !['ArrowDown', 'ArrowUp'].includes(event.key)) return;
          event.preventDefault();
          player.seekMatch(filter, event.key === 'ArrowDown' ? 1 : -1);
        }}
      >
        <div style={{ height: `${map.contentHeight}px` }}>
          <div class="event-window" style={{ height: `${Math.min(height, map.contentHeight)}px` }}>
            <div style={{ translate: `0 ${Math.round((first - topRow) * ROW_HEIGHT)}px` }}>
              {shown.map((step, slot) => (
                // Keyed by slot, so that a leap rewrites the rows' text instead of building new ones.
                <EventRow
                  key={slot}
                  step={step}
                  outline={outline}
                  position={position}
                  emphasis={emphasis}
                  onSelect={() => focus.pick({ step: step.index })}
                />
              ))}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
