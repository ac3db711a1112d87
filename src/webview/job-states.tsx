import type { ComponentChildren } from 'preact';
import { counted } from '../model/wording';
import type { Problem } from '../protocol/panel';
import { Button } from './controls';
import type { EditorActions } from './hosts/host';
import { Icon } from './icons';
import { Prose } from './prose';
import { SourceLink } from './source-link';

/** Stands where there is no picture, and says why. */
export function Notice(props: {
  title: string;
  busy?: boolean;
  action?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const { title, busy, action, children } = props;
  return (
    <section class="notice">
      <h2 aria-live="polite">{title}</h2>
      {busy && <div class="progress" role="progressbar" aria-label={title} />}
      {children && <p>{children}</p>}
      {action}
    </section>
  );
}

export function Running({ scenario, events, editor }: { scenario: string; events: number; editor?: EditorActions }) {
  return (
    <Notice title={`Running “${scenario}”`} busy action={editor && <Button label="Cancel" onClick={editor.cancel} />}>
      {events === 0 ? 'Starting' : `${counted(events, 'event')} so far`}
    </Notice>
  );
}

export function Cancelled() {
  return <Notice title="Cancelled">The run was stopped before it had a result.</Notice>;
}

export function Refused({ problems, editor }: { problems: Problem[]; editor?: EditorActions }) {
  return (
    <main class="refusal">
      <h1 aria-live="polite">No result: {counted(problems.length, 'problem')}</h1>
      <ul>
        {problems.map(({ message, place }, index) => (
          <li key={index} data-testid="problem">
            <SourceLink span={place?.span} editor={editor}>
              <Icon name="broken" />
              <span class="row-text">
                <Prose text={message} />
                {place && <SourceLine place={place} />}
              </span>
            </SourceLink>
          </li>
        ))}
      </ul>
    </main>
  );
}

/** How much of a long line is shown on each side of the fault. */
const CONTEXT = 60;

function SourceLine({ place: { line, column, lineText, span } }: { place: NonNullable<Problem['place']> }) {
  const start = column - 1;
  const end = start + span.end - span.start;
  return (
    <code class="source-line">
      <span class="line-number">
        {line}:{column}
      </span>
      <span>
        {start > CONTEXT ? `…${lineText.slice(start - CONTEXT, start)}` : lineText.slice(0, start).trimStart()}
        <mark>{lineText.slice(start, end) || ' '}</mark>
        {lineText.slice(end, end + CONTEXT)}
        {lineText.length > end + CONTEXT && '…'}
      </span>
    </code>
  );
}
