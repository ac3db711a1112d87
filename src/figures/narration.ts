import { LEADER, type Value } from '../model/process';
import { STATUS_VARIABLE, type TraceSetting } from '../model/trace/trace';
import { isHelper, isOwnStep, type MessageView, type StepView } from '../model/trace/view/view';
import { fullNameOf, nameOf } from '../model/trace/view/words';
import { counted, formatValue, listed } from '../model/wording';

const MOST_ITEMS = 3;
const MOST_NAMES = 6;

/** The name where there is room only for an ID: a helper goes by its initial. */
export function markOf(setting: TraceSetting, process: number): string {
  const name = nameOf(setting, process);
  return isHelper(setting, process) ? name.charAt(0).toUpperCase() : name;
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** A long list or table gives only its beginning and its size: `[4, 7, +5]`. */
export function briefValue(value: Value): string {
  if (value === null || typeof value !== 'object') return shortened(formatValue(value), 24);
  const items = Object.values(value);
  const isFlat = items.every((item) => item === null || typeof item !== 'object');
  if (!Array.isArray(value))
    return isFlat && items.length < MOST_ITEMS ? formatValue(value) : `{${counted(items.length, 'entry', 'entries')}}`;
  if (!isFlat) return `[${counted(items.length, 'row')}]`;
  const rest = items.length > MOST_ITEMS ? [`+${items.length - MOST_ITEMS + 1}`] : [];
  return `[${[...items.slice(0, MOST_ITEMS - rest.length).map(briefValue), ...rest].join(', ')}]`;
}

/** A message as a book writes it, with long contents cut short. */
export function messageText({ kind, fields }: Pick<MessageView, 'kind' | 'fields'>): string {
  const values = Object.values(fields);
  return values.length === 0 ? kind : `${kind}(${values.map(briefValue).join(', ')})`;
}

/** "5 drops tok(7): its own ID is better." */
export function sentence(setting: TraceSetting, step: StepView): string {
  if (!isOwnStep(step.cause)) return `${mishap(setting, step)}.`;
  const says = step.rule === null ? plainAccount(setting, step) : setting.rules[step.rule].says;
  const arrived = step.received ? messageText(step.received) : 'the message';
  const name = fullNameOf(setting, step.process);
  const subject = isHelper(setting, step.process) ? `The ${name}` : name;
  const lead = step.rule !== null && step.cause === 'notice' ? `${subject} finds no live leader. It` : subject;
  // A function, because a replacement given as text would read `$&` in a message as a pattern.
  const text = `${lead} ${says.replaceAll('{message}', () => arrived)}`;
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** "{1, 2}" and "{3, 4, 5}": the sides that a partition's step leaves, the smallest first. */
export function sidesText(setting: TraceSetting, step: number): string[] {
  const sides = setting.partitions.find((partition) => partition.step === step)?.sides ?? [];
  const everyone = sides.map((_, process) => nameOf(setting, process));
  return [...Map.groupBy(everyone, (_, process) => sides[process]).values()]
    .sort((one, other) => one.length - other.length)
    .map(
      (names) => `{${names.length > MOST_NAMES ? counted(names.length, 'process', 'processes') : names.join(', ')}}`,
    );
}

/** For a step that no process takes. */
function mishap(setting: TraceSetting, { index, cause, received }: StepView): string {
  if (!received)
    return cause === 'heal' ? 'The network heals' : `The network splits into ${listed(sidesText(setting, index))}`;
  const [from, to] = [nameOf(setting, received.from), nameOf(setting, received.to)];
  const message = `${messageText(received)} from ${from}`;
  if (cause === 'loss') return `${message} is lost on its way to ${to}`;
  return cause === 'cut' ? `${message} cannot cross the partition to ${to}` : `${message} finds ${to} dead`;
}

/** For a step that names no rule. */
function plainAccount(setting: TraceSetting, { cause, received, timer, sentCount, changes }: StepView): string {
  const sends = sentCount === 0 ? '' : ` and sends ${counted(sentCount, 'message')}`;
  if (received) return `receives {message} from ${nameOf(setting, received.from)}${sends}`;
  switch (cause) {
    case 'timeout':
      return `times out on ${timer}${sends}`;
    case 'tick':
      return `starts at the tick${sends}`;
    case 'notice':
      return `finds no live leader${sends}`;
    case 'recovery':
      return `recovers with fresh state${sends}`;
    case 'crash':
      return changes.some(({ variable, before }) => variable === STATUS_VARIABLE && before === LEADER)
        ? 'crashes while it leads'
        : 'crashes';
    default:
      return `starts${sends}`;
  }
}
