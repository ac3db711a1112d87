import { messageText } from '../figures/narration';
import type { MessageView } from '../model/trace-view';

/** As many as the style sheet defines. */
export const KIND_COLOURS = 7;

/** The class that gives an element the colour of the kind with this index, as `--kind`. */
export function kindClass(index: number): string {
  return `kind-${index % KIND_COLOURS}`;
}

export function MessageChip({ message, kinds }: { message: MessageView; kinds: string[] }) {
  return <code class={`chip ${kindClass(kinds.indexOf(message.kind))}`}>{messageText(message)}</code>;
}
