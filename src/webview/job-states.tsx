import type { ComponentChildren } from 'preact';
import { counted } from '../model/wording';
import type { JobProgress, Problem } from '../protocol/panel';
import { describeProgress } from '../protocol/progress';
import { CodeFault } from './code-fault';
import { Button } from './controls';
import type { EditorActions } from './hosts/host';
import { Icon } from './icons';
import { Prose } from './prose';
import { SourceLine } from './source-line';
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

export function Running({ progress, editor }: { progress: JobProgress; editor?: EditorActions }) {
  const { text } = describeProgress(progress);
  return (
    <Notice
      title={`${progress.isSearch ? 'Searching' : 'Running'} “${progress.scenario}”`}
      busy
      action={editor && <Button label="Cancel" onClick={editor.cancel} />}
    >
      {text === '' ? 'Starting' : `${text} so far`}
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
        {problems.map(({ message, place, inCode }, index) => (
          <li key={index} data-testid="problem">
            {inCode ? (
              <CodeFault message={message} place={inCode} editor={editor} />
            ) : (
              <SourceLink span={place?.span} editor={editor}>
                <Icon name="broken" />
                <span class="row-text">
                  <Prose text={message} />
                  {place && <SourceLine place={place} length={place.span.end - place.span.start} />}
                </span>
              </SourceLink>
            )}
          </li>
        ))}
      </ul>
    </main>
  );
}
