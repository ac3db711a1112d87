import type { CheckedExpectation } from '../../model/result';
import type { EditorActions } from '../hosts/host';
import { Icon } from '../icons';
import { SourceLink } from '../source-link';

export function Expectations({ expectations, editor }: { expectations: CheckedExpectation[]; editor?: EditorActions }) {
  if (expectations.length === 0) return null;
  const held = expectations.filter(({ holds }) => holds).length;
  return (
    <section class="expectations">
      <h2>
        Expectations{' '}
        <span class="muted">
          {held} of {expectations.length} held
        </span>
      </h2>
      <ul>
        {expectations.map(({ text, span, holds, actual }) => (
          <li key={span.start} data-testid="expectation">
            <SourceLink span={span} editor={editor}>
              {holds === null ? (
                <Icon name="unknown" label="Undecided" />
              ) : (
                <Icon name={holds ? 'held' : 'broken'} label={holds ? 'Held' : 'Failed'} />
              )}
              <span class="row-text">
                <code>{text}</code>
                <span class="muted">{actual}</span>
              </span>
            </SourceLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
