import type { TraceSetting } from '../model/trace';
import type { MessageView, StepView } from '../model/trace-view';
import { counted, formatMessage } from '../model/wording';

export function messageText({ kind, fields }: MessageView): string {
  return formatMessage(kind, fields);
}

/** "5 drops tok(7): its own ID is better." */
export function sentence(setting: TraceSetting, step: StepView): string {
  const says = step.rule === null ? plainAccount(setting, step) : setting.rules[step.rule].says;
  const arrived = step.received ? messageText(step.received) : 'the message';
  // A function, because a replacement given as text would read `$&` in a message as a pattern.
  const text = `${setting.ids[step.process]} ${says.replaceAll('{message}', () => arrived)}`;
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** For a step that names no rule. */
function plainAccount({ ids }: TraceSetting, { cause, received, timer, sentCount }: StepView): string {
  const sends = sentCount === 0 ? '' : ` and sends ${counted(sentCount, 'message')}`;
  switch (cause) {
    case 'start':
      return `starts${sends}`;
    case 'delivery':
      return `receives {message}${received ? ` from ${ids[received.from]}` : ''}${sends}`;
    case 'timeout':
      return `times out on ${timer}${sends}`;
    default:
      return cause;
  }
}
