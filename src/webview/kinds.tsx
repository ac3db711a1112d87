import { kindInk } from '../figures/drawing/colours';
import { messageText } from '../figures/narration';
import type { MessageView } from '../model/trace/view/view';
import { formatMessage } from '../model/wording';

export function MessageChip({ message, kinds }: { message: MessageView; kinds: string[] }) {
  return (
    <code class={`chip ${kindInk(kinds.indexOf(message.kind))}`} title={formatMessage(message.kind, message.fields)}>
      {messageText(message)}
    </code>
  );
}
