import { useLayoutEffect, useState } from 'preact/hooks';
import { layOut } from '../../figures/lay-out';
import type { Layout } from '../../figures/layout';
import type { Network } from '../../model/network';

const SLICE_MILLISECONDS = 12;

/** The layout, or until it is ready the fraction done. The work is cut into slices, so the panel stays responsive. */
export function useLayout(network: Network): Layout | number {
  const [state, setState] = useState<Layout | number>(0);
  useLayoutEffect(() => {
    const work = layOut(network);
    let timer: number | undefined;
    const slice = () => {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      let next = work.next();
      while (!next.done && performance.now() < deadline) next = work.next();
      setState(next.value);
      if (!next.done) timer = window.setTimeout(slice);
    };
    slice();
    return () => clearTimeout(timer);
  }, [network]);
  return state;
}
