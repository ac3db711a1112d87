import type { ComponentChildren } from 'preact';
import type { Span } from '../model/source';
import type { EditorActions } from './hosts/host';

/** A row that leads to its place in the scenario, where there is an editor to show it. */
export function SourceLink({
  span,
  editor,
  children,
}: {
  span?: Span;
  editor?: EditorActions;
  children: ComponentChildren;
}) {
  if (!span || !editor) return <div class="row">{children}</div>;
  return (
    <button class="row" title="Show in the scenario" onClick={() => editor.reveal(span)}>
      {children}
    </button>
  );
}
