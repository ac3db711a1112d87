import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StepView } from '../../model/trace-view';
import type { TraceSource } from '../hosts/host';
import { MOST_SENT } from './frame';

/** Rows are fetched in whole blocks, so that most scrolling and stepping asks for nothing. */
const BLOCK = 16;

/** Steps that cover the wanted ones or, until those arrive, the last that did. One question is open at a time. */
export function useSteps(source: TraceSource, first: number, count: number): StepView[] {
  const from = Math.max(0, Math.floor(first / BLOCK) - 1) * BLOCK;
  const length = (Math.ceil(count / BLOCK) + 3) * BLOCK;
  const [loaded, setLoaded] = useState({ from: 0, length: 0, steps: [] as StepView[] });
  const asking = useRef(false);
  useLayoutEffect(() => {
    if (asking.current || (loaded.from === from && loaded.length === length)) return;
    asking.current = true;
    void source.steps(from, length, MOST_SENT).then((steps) => {
      asking.current = false;
      setLoaded({ from, length, steps });
    });
  }, [source, from, length, loaded]);
  return loaded.steps;
}
