import { useState } from 'preact/hooks';
import type { StepFilter, TraceOutline } from '../../model/trace/view/view';
import { markOf } from '../../figures/narration';
import { Dropdown, TextField } from '../controls';
import type { Focus } from '../trace/focus';
import { EventList } from './event-list';

/** The event table under its filters. */
export function Events({ focus }: { focus: Focus }) {
  const { player } = focus;
  const { outline } = player;
  const [text, setText] = useState('');
  const [names, setNames] = useState('');
  const [chosen, setChosen] = useState(0);
  const sorts = sortsOf(outline);
  const filter: StepFilter = {
    ...sorts[chosen].filter,
    text: text.trim() || undefined,
    processes: named(outline, names),
  };
  const search = (backwards: boolean) => player.seekMatch(filter, backwards ? -1 : 1);

  return (
    <section class="events" aria-label="Events">
      <div class="filters" role="search">
        <TextField
          name="search"
          label="Search events"
          hint="Enter goes to the next, Shift+Enter to the one before"
          onText={setText}
          onEnter={search}
        />
        <TextField
          name="at"
          label="At IDs"
          hint="Only the steps of these processes, such as 3, 7"
          onText={setNames}
          onEnter={search}
        />
        <Dropdown
          label="Kind of event"
          options={sorts.map(({ label }) => label)}
          chosen={chosen}
          onChoose={setChosen}
        />
      </div>
      <EventList focus={focus} filter={filter} />
    </section>
  );
}

function sortsOf({ kinds, faults, variables }: TraceOutline): { label: string; filter: StepFilter }[] {
  const topic = (label: string, topic: StepFilter['topic']) => [{ label, filter: { topic } }];
  return [
    { label: 'All kinds', filter: {} },
    ...topic('Status changes', 'status'),
    ...(variables.some(({ owner }) => owner === 'timer') ? topic('Timers', 'timers') : []),
    ...(faults.length > 0 ? topic('Faults', 'faults') : []),
    ...kinds.map((kind) => ({ label: kind, filter: { kind } })),
  ];
}

function named(outline: TraceOutline, text: string): number[] | undefined {
  const names = new Set(text.toUpperCase().match(/[^\s,]+/g));
  return names.size === 0
    ? undefined
    : outline.ids.flatMap((_, process) => (names.has(markOf(outline, process)) ? [process] : []));
}
