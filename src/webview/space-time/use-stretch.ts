import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp, type Size } from '../../figures/geometry';
import { lanesThatFit } from '../../figures/space-time/figure';
import { lanesAround, pageFor, snapshotFor, type Stretch } from '../../figures/space-time/stretch';
import type { Framing } from '../../model/trace/view/view';
import type { Focus } from '../trace/focus';
import { useAnswer } from '../trace/use-answer';
import { useCalmPosition, usePlayer } from '../trace/use-player';

/** Before any zoom. */
const PIXELS_PER_STEP = 4.5;
const [FEWEST_STEPS, MOST_STEPS] = [6, 1000];
/** When the diagram catches up with the position, this share of it shows what came before. */
const HINDSIGHT = 0.25;

/** The part of the run that the diagram shows. It stays put until the position or the selection leaves it. */
export function useStretch(focus: Focus, size: Size, toScale: boolean) {
  const { player } = focus;
  const { outline, source } = player;
  const position = useCalmPosition(player);
  const selected = usePlayer(focus, ({ emphasis }) => emphasis.process);
  const playing = usePlayer(player, () => player.playing);
  const usual = Math.max(FEWEST_STEPS, Math.round(size.width / PIXELS_PER_STEP));
  const [view, setView] = useState({ centre: 0, position, skip: 0, count: undefined as number | undefined });
  const count = Math.round(view.count ?? usual);
  const lanes = lanesAround(outline.underlay ?? outline.network, view.centre, lanesThatFit(size.height));
  const framing: Framing = { lanes, position: view.position, skip: Math.round(view.skip), count, toScale };
  focus.framing = size.width > 0 ? framing : undefined;

  const stretch = useAnswer(pageFor(framing), async (request): Promise<Stretch> => {
    const page = await source.page(request);
    return { ...page, lanes, before: await source.snapshot(...snapshotFor(outline, lanes, page)) };
  });

  useLayoutEffect(() => {
    // In play the lanes stay, or they would jump about with each step.
    const wanted = selected ?? (playing ? -1 : (player.frame?.step?.process ?? -1));
    const centre = wanted < 0 || lanes.includes(wanted) ? view.centre : wanted;
    if (centre === view.centre && stretch && covers(stretch, position)) return;
    setView({ ...view, centre, position, skip: -HINDSIGHT * count });
  }, [position, selected, playing]);

  /** Counted from the run's first row, since a page is shifted at either end. */
  const moveTo = (row: number, rows: number, total: number) =>
    setView({ ...view, position: 0, skip: clamp(row, 0, Math.max(0, total - rows)), count: rows });
  const firstRow = (shown: Stretch) => (view.position === 0 && view.skip >= 0 ? view.skip : shown.first);

  return {
    stretch,
    /** By a share of the width. */
    pan: (share: number) => stretch && moveTo(firstRow(stretch) - share * stretch.steps.length, count, stretch.total),
    /** About a share of the width. */
    zoom(factor: number, about: number) {
      if (!stretch) return;
      const before = Math.min(view.count ?? usual, stretch.total);
      const rows = clamp(before / factor, FEWEST_STEPS, MOST_STEPS);
      moveTo(firstRow(stretch) + about * (before - rows), rows, stretch.total);
    },
    fit: () => setView({ ...view, position, skip: -HINDSIGHT * usual, count: undefined }),
  };
}

function covers({ first, total, steps }: Stretch, position: number): boolean {
  const reachesEnd = first + steps.length === total;
  return (first === 0 || position > steps[0].index) && (reachesEnd || position <= steps[steps.length - 1].index);
}
