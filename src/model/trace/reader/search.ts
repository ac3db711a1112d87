import { STATUSES, CANDIDATE, type Status } from '../../process';
import { CAUSES, STATUS_VARIABLE, type Trace } from '../trace';
import type { MessageIndex } from './messages';
import { isFault, type StepFilter } from '../view/view';
import { CAUSE_WORDS, STATUS_WORDS } from '../view/words';
import { formatMessage } from '../../wording';

/** The diagram's and the table's, with a spare for the one being typed. */
const FILTERS_KEPT = 3;

type Test = (step: number) => boolean;

/** The status to which the step takes its process, if it changes. */
export function newStatus({ steps, changes }: Trace, step: number): Status | undefined {
  for (let change = steps.firstChange[step]; change < steps.firstChange[step + 1]; change++) {
    if (changes.variable[change] === STATUS_VARIABLE) return STATUSES[changes.cell[change]];
  }
  return undefined;
}

/** Finds the steps that pass a filter, and remembers the last few answers, which a viewer pages through. */
export class StepSearch {
  private readonly found = new Map<string, Int32Array>();

  constructor(private readonly index: MessageIndex) {}

  passing(filter: StepFilter): Int32Array {
    const key = JSON.stringify(filter);
    const steps = this.found.get(key) ?? this.search(filter);
    this.found.delete(key);
    this.found.set(key, steps);
    if (this.found.size > FILTERS_KEPT) this.found.delete([...this.found.keys()][0]);
    return steps;
  }

  private search({ processes, kind, topic, text }: StepFilter): Int32Array {
    const { steps, setting } = this.index.trace;
    const tests: Test[] = [];
    if (processes) {
      const wanted = new Uint8Array(setting.network.size + 1);
      for (const process of processes) wanted[process + 1] = 1;
      tests.push((step) => wanted[steps.process[step] + 1] === 1);
    }
    if (topic) tests.push(this.about(topic));
    if (kind !== undefined) tests.push(this.handling((message) => this.index.kind(message) === kind));
    if (text) tests.push(this.mentioning(text.toLowerCase()));

    const passes = tests.reduce((one, other) => (step) => one(step) && other(step), tests.shift() ?? (() => true));
    const found = new Int32Array(steps.time.length);
    let count = 0;
    for (let step = 0; step < found.length; step++) if (passes(step)) found[count++] = step;
    return found.subarray(0, count);
  }

  private about(topic: NonNullable<StepFilter['topic']>): Test {
    const { trace } = this.index;
    // Every process becomes a candidate by waking, which is no news.
    if (topic === 'status') return (step) => (newStatus(trace, step) ?? 'candidate') !== STATUSES[CANDIDATE];
    const causes = CAUSES.map((cause) =>
      topic === 'faults' ? isFault(cause) : cause === 'timeout' || cause === 'tick',
    );
    return (step) => causes[trace.steps.cause[step]];
  }

  /** Passes a step that receives or sends a message that passes. Messages that share their content are tested once. */
  private handling(passes: (message: number) => boolean): Test {
    const { steps, messages, cells } = this.index.trace;
    const verdicts = new Int8Array(cells.length);
    const test = (message: number) => (verdicts[messages.content[message]] ||= passes(message) ? 1 : -1) > 0;
    return (step) => {
      for (let sent = steps.firstMessage[step]; sent < steps.firstMessage[step + 1]; sent++)
        if (test(sent)) return true;
      return this.index.endedBy(step) >= 0 && test(steps.subject[step]);
    };
  }

  private mentioning(text: string): Test {
    const { index } = this;
    const { steps, setting } = index.trace;
    const has = (words: string) => words.toLowerCase().includes(text);
    const causes = CAUSES.map((cause) => has(CAUSE_WORDS[cause]));
    const rules = [false, ...setting.rules.map(({ name, says }) => has(name) || has(says.replaceAll('{message}', '')))];
    const statuses = new Set<Status | undefined>(STATUSES.filter((status) => has(STATUS_WORDS[status])));
    const timers = setting.variables.map(({ name }) => has(name));
    const messages = this.handling((message) => has(formatMessage(index.kind(message), index.fields(message))));
    return (step) =>
      causes[steps.cause[step]] ||
      rules[steps.rule[step]] ||
      statuses.has(newStatus(index.trace, step)) ||
      (CAUSES[steps.cause[step]] === 'timeout' && timers[steps.subject[step]]) ||
      messages(step);
  }
}
