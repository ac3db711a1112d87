import type { ComponentChildren } from 'preact';
import type { RunPick } from '../../model/plot-view';
import type { SweepActions } from './actions';

/** Opens a run in the trace viewer. Where there is none to open, it is just its text. */
export function RunLink(props: {
  pick?: RunPick;
  open: SweepActions['open'];
  label?: string;
  children: ComponentChildren;
}) {
  const { pick, open, label, children } = props;
  if (!pick || !open) return <>{children}</>;
  return (
    <button class="link" title={`Open: ${pick.name.toLowerCase()}`} aria-label={label} onClick={() => open(pick)}>
      {children}
    </button>
  );
}
