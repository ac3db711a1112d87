import { markedLength, type CodePlace } from '../model/source';
import type { EditorActions } from './hosts/host';
import { Icon } from './icons';
import { Prose } from './prose';
import { SourceLine } from './source-line';

/** A fault in a user's module, with its line. It leads there, where there is an editor to show it. */
export function CodeFault({ message, place, editor }: { message: string; place: CodePlace; editor?: EditorActions }) {
  const name = place.file.split(/[\\/]/).at(-1);
  const content = (
    <>
      <Icon name="broken" label="Fault" />
      <span class="row-text">
        <Prose text={message} />
        <SourceLine file={name} place={place} length={markedLength(place)} />
      </span>
    </>
  );
  return editor ? (
    <button class="row" data-testid="code-fault" title={`Show in ${name}`} onClick={() => editor.revealCode(place)}>
      {content}
    </button>
  ) : (
    <div class="row" data-testid="code-fault">
      {content}
    </div>
  );
}
