import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../figures/geometry';
import { markOf } from '../../figures/narration';
import { formatNumber } from '../../model/wording';
import { useSize } from '../hooks';
import { EventRow, rowId } from './event-row';
import type { Player } from './player';
import { ROW_HEIGHT, ScrollMap } from './scroll-map';
import { usePlayer } from './use-player';
import { useSteps } from './use-steps';

/** Every step of the run, of which only the rows in view exist. */
export function EventList({ player }: { player: Player }) {
  const { outline } = player;
  const position = usePlayer(player, () => player.position);
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const map = new ScrollMap(outline.steps, height);
  const [topRow, setTopRow] = useState(0);

  useLayoutEffect(() => {
    const wanted = map.revealing(position - 1, topRow);
    setTopRow(wanted);
    scroller.current?.scrollTo({ top: map.offsetOf(wanted) });
    // A list that is squeezed to no width loses its offset, so the width counts too.
  }, [position, width, height]);

  function onScroll(offset: number) {
    // The browser rounds the offset that it is given, which in a very long list would shift the rows.
    if (Math.abs(offset - map.offsetOf(topRow)) >= 1) setTopRow(map.topRowAt(offset));
  }

  const first = Math.floor(topRow);
  const count = Math.ceil(map.rowsInView) + 1;
  const loaded = useSteps(player.source, first, count);
  // Until the wanted rows arrive the nearest at hand stand in, which is calmer than a blank.
  const skipped = clamp(first - (loaded[0]?.index ?? 0), 0, loaded.length - Math.ceil(map.rowsInView));
  const shown = loaded.slice(skipped, skipped + count);
  const widest = (texts: string[]) => `${texts.reduce((most, text) => Math.max(most, text.length), 0)}ch`;
  const [columns] = useState(() => ({
    '--row-height': `${ROW_HEIGHT}px`,
    '--step-width': widest(['step', formatNumber(outline.steps)]),
    '--time-width': widest([outline.duration.toFixed(2)]),
    '--id-width': widest(['at', ...outline.ids.map((_, process) => markOf(outline, process))]),
  }));

  return (
    <section class="events" style={columns}>
      <h2>Events</h2>
      <div class="event event-heads muted" aria-hidden>
        <span>step</span>
        <span>time</span>
        <span>at</span>
        <span>cause and effect</span>
      </div>
      <div
        ref={scroller}
        class="event-scroller"
        role="listbox"
        aria-label="Events"
        aria-activedescendant={shown.some(({ index }) => index === position - 1) ? rowId(position - 1) : undefined}
        tabIndex={0}
        onScroll={({ currentTarget }) => onScroll(currentTarget.scrollTop)}
      >
        <div style={{ height: `${map.contentHeight}px` }}>
          <div class="event-window" style={{ height: `${Math.min(height, map.contentHeight)}px` }}>
            <div style={{ translate: `0 ${Math.round((first - topRow) * ROW_HEIGHT)}px` }}>
              {shown.map((step) => (
                <EventRow
                  key={step.index}
                  step={step}
                  outline={outline}
                  position={position}
                  onSelect={() => player.seek(step.index + 1)}
                />
              ))}
            </div>
          </div>
        </div>
      </div>
    </section>
  );
}
