import { relationOf } from '../../figures/emphasis';
import { messageText, sentence, markOf, sidesText } from '../../figures/narration';
import { isDrop, isFault, type Emphasis, type StepView, type TraceOutline } from '../../model/trace/view/view';
import { CAUSE_WORDS, nameOf, STATUS_WORDS } from '../../model/trace/view/words';
import { formatNumber } from '../../model/wording';
import { MessageChip } from '../kinds';

export function rowId(step: number): string {
  return `event-${step}`;
}

export function EventRow(props: {
  step: StepView;
  outline: TraceOutline;
  position: number;
  emphasis: Emphasis;
  onSelect(): void;
}) {
  const { step, outline, position, emphasis, onSelect } = props;
  const number = step.index + 1;
  return (
    <div
      id={rowId(step.index)}
      class={`event ${number > position ? 'untaken' : ''} ${litAs(step, emphasis) ?? ''}`}
      data-testid="event"
      role="option"
      aria-selected={number === position}
      title={sentence(outline, step)}
      onClick={onSelect}
    >
      <span class="muted">{formatNumber(number)}</span>
      <span class="muted">{!outline.untimed && step.time.toFixed(2)}</span>
      <strong>{markOf(outline, step.process)}</strong>
      <span class="account">
        <Cause step={step} outline={outline} />
        <Sends step={step} outline={outline} />
      </span>
      {step.status && step.status !== 'candidate' && (
        <span class={`new-status ${step.status}`}>{STATUS_WORDS[step.status]}</span>
      )}
    </div>
  );
}

function litAs(step: StepView, { cone, token, process }: Emphasis): string | undefined {
  if (cone) return relationOf(cone, step);
  const carries = token?.some(({ sentIn, endsIn }) => sentIn === step.index || endsIn === step.index);
  return carries || step.process === process ? 'concerned' : undefined;
}

function Cause({ step: { index, cause, received, timer }, outline }: { step: StepView; outline: TraceOutline }) {
  const word = <span class={isFault(cause) ? `fault ${cause}` : undefined}>{CAUSE_WORDS[cause]}</span>;
  if (timer !== null)
    return (
      <>
        {word} <code>{timer}</code>
      </>
    );
  if (!received)
    return (
      <>
        {word} {cause === 'partition' && sidesText(outline, index).join(' ')}
      </>
    );
  return (
    <>
      <span class={isDrop(cause) ? 'dropped' : undefined}>
        <MessageChip message={received} kinds={outline.kinds} />
      </span>{' '}
      from {nameOf(outline, received.from)} {isDrop(cause) && word}
    </>
  );
}

function Sends({ step: { received, sent, sentCount }, outline }: { step: StepView; outline: TraceOutline }) {
  // Neighbouring copies of one message are named once: "tok(3) from 4 → on to 1, 2".
  const isCopy = (index: number) => {
    const before = index === 0 ? received : sent[index - 1];
    return before !== null && messageText(before) === messageText(sent[index]);
  };
  return (
    <>
      {sent.map((message, index) => (
        <>
          {index === 0 ? <span class="muted"> → </span> : ', '}
          {isCopy(index) ? (
            index === 0 && 'on to '
          ) : (
            <>
              <MessageChip message={message} kinds={outline.kinds} /> to{' '}
            </>
          )}
          {nameOf(outline, message.to)}
        </>
      ))}
      {sentCount > sent.length && ` and ${formatNumber(sentCount - sent.length)} more`}
    </>
  );
}
