import type { ComponentChildren, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { pickAt, type Picked, type Target } from '../../figures/emphasis';
import { distance, type Point } from '../../figures/geometry';
import { IconButton } from '../controls';

const ZOOM_STEP = 1.6;
const PAN_STEP = 60;
/** A press that moves less than this is a click. */
const SLIP = 4;

/** The frame of a figure, which turns the pointer and the keyboard into picking, panning and zooming. */
export function FigureView(props: {
  view: RefObject<HTMLDivElement | null>;
  name: string;
  label: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
  targets(): Target[];
  onPick(picked: Picked | undefined): void;
  onPan(by: Point): void;
  /** `about` is absent for the middle. */
  onZoom(factor: number, about?: Point): void;
  onFit(): void;
}) {
  const { view, name, label, tools, children, targets, onPick, onPan, onZoom, onFit } = props;
  const press = useRef<{ last: Point; isDrag: boolean } | undefined>(undefined);
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = view.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  };
  const keys: Record<string, () => void> = {
    i: () => onZoom(ZOOM_STEP),
    o: () => onZoom(1 / ZOOM_STEP),
    0: onFit,
    w: () => onPan({ x: 0, y: PAN_STEP }),
    a: () => onPan({ x: PAN_STEP, y: 0 }),
    s: () => onPan({ x: 0, y: -PAN_STEP }),
    d: () => onPan({ x: -PAN_STEP, y: 0 }),
  };

  return (
    <div
      class={`figure ${name}`}
      onKeyDown={({ key, ctrlKey, metaKey, altKey }) => !(ctrlKey || metaKey || altKey) && keys[key]?.()}
    >
      <div
        ref={view}
        class="picture"
        data-testid={name}
        role="img"
        aria-label={label}
        tabIndex={0}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = { last: placeOf(event), isDrag: false };
        }}
        onPointerMove={(event) => {
          const [held, at] = [press.current, placeOf(event)];
          if (!held) return void (event.currentTarget.style.cursor = pickAt(targets(), at) ? 'pointer' : '');
          if (!held.isDrag && distance(held.last, at) < SLIP) return;
          onPan({ x: at.x - held.last.x, y: at.y - held.last.y });
          press.current = { last: at, isDrag: true };
        }}
        onPointerUp={(event) => press.current?.isDrag === false && onPick(pickAt(targets(), placeOf(event)))}
        onLostPointerCapture={() => (press.current = undefined)}
        onWheel={(event) => {
          // A plain wheel scrolls the page. A pinch arrives as a wheel with Ctrl.
          if (!event.ctrlKey && !event.metaKey) return;
          event.preventDefault();
          onZoom(Math.exp(-event.deltaY / 300), placeOf(event));
        }}
      >
        {children}
      </div>
      <div class="figure-tools" role="group" aria-label={`Zoom of the ${name} view`}>
        {tools}
        <IconButton icon="minus" label="Zoom out" shortcut="O" onClick={keys.o} />
        <IconButton icon="plus" label="Zoom in" shortcut="I, or Ctrl and the wheel" onClick={keys.i} />
        <IconButton icon="fit" label="Reset the zoom" shortcut="0" onClick={onFit} />
      </div>
    </div>
  );
}
