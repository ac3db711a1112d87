import { messageText } from '../../figures/narration';
import { isDrop, type MessageView, type ProcessView, type SomeMessages } from '../../model/trace/view/view';
import { CAUSE_WORDS, nameOf } from '../../model/trace/view/words';
import { formatNumber } from '../../model/wording';
import { MessageChip } from '../kinds';
import { Table } from '../summary/table';
import type { Focus } from '../trace/focus';

/** What is in each of a process's channels, in order of sending. A click on a message follows it. */
export function Channels({ view: { incoming, outgoing }, focus }: { view: ProcessView; focus: Focus }) {
  const { outline } = focus.player;
  const rows = (word: 'from' | 'to', { count, first }: SomeMessages) => {
    const channels = Map.groupBy(first, ({ from, fromPort }) => `${from} ${fromPort}`);
    return (
      <>
        {[...channels].map(([key, messages]) => (
          <div key={key}>
            <dt>
              {word} {nameOf(outline, messages[0][word])}
            </dt>
            <dd>
              {messages.map((message) => (
                <button key={message.index} class="queued" onClick={() => focus.toggle({ message: message.index })}>
                  <MessageChip message={message} kinds={outline.kinds} />
                </button>
              ))}
            </dd>
          </div>
        ))}
        {count > first.length && <div class="muted">and {formatNumber(count - first.length)} more</div>}
      </>
    );
  };
  if (incoming.count + outgoing.count === 0) return <p class="muted aside">Its channels are empty.</p>;
  return (
    <dl class="variables" aria-label="Channels">
      {rows('from', incoming)}
      {rows('to', outgoing)}
    </dl>
  );
}

/** The hops of the token that is followed. A row leads to the end of its hop. */
export function Hops({ hops, focus: { player } }: { hops: MessageView[]; focus: Focus }) {
  const { outline } = player;
  return (
    <Table
      title="Hops of the token"
      heads={['message', 'from', 'to', 'sent', 'arrives']}
      rows={hops}
      cells={(hop) => [
        messageText(hop),
        nameOf(outline, hop.from),
        nameOf(outline, hop.to),
        hop.sentAt,
        hop.fate !== null && isDrop(hop.fate) ? CAUSE_WORDS[hop.fate] : hop.endsAt,
      ]}
      isChosen={({ sentIn, endsIn }) => sentIn < player.position && player.position <= (endsIn ?? Infinity)}
      onChoose={({ sentIn, endsIn }) => player.seek((endsIn ?? sentIn) + 1)}
    />
  );
}
