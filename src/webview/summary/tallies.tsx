import { isHelper } from '../../model/trace/view/view';
import { fullNameOf, STATUS_WORDS } from '../../model/trace/view/words';
import type { Focus } from '../trace/focus';
import { useAnswer } from '../trace/use-answer';
import { usePlayer } from '../trace/use-player';
import { Table } from './table';

/** The whole trace, by round and by process. */
export function Tallies({ focus }: { focus: Focus }) {
  const { player } = focus;
  const { outline } = player;
  const tallies = useAnswer('tallies', () => player.source.tallies());
  const selected = usePlayer(focus, ({ emphasis }) => emphasis.process);
  if (!tallies) return null;
  const scope = outline.complete ? '' : ' in the trace';
  return (
    <>
      {tallies.rounds.length > 0 && (
        <Table
          title={`Rounds${scope}`}
          heads={['round', 'start', 'entered by', 'messages']}
          rows={tallies.rounds}
          cells={({ round, start, entrants, messages }) => [round, start, entrants, messages]}
          onChoose={({ step }) => player.seek(step + 1)}
        />
      )}
      <Table
        title={`Processes${scope}`}
        heads={['ID', 'sent', 'received', 'ends as', 'since']}
        rows={tallies.processes}
        cells={({ process, sent, received, status, since }) => [
          fullNameOf(outline, process),
          sent,
          received,
          ...(isHelper(outline, process) ? [null, null] : [STATUS_WORDS[status], since]),
        ]}
        isChosen={({ process }) => process === selected}
        onChoose={({ process }) => focus.toggle({ process })}
      />
    </>
  );
}
