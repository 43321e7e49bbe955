import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "./layout/boxes";
import { type Camera, panned, zoomed } from "./layout/camera";

/** A hand moves this many pixels in a click. */
const SLOP = 4;
/** A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps. */
const ZOOM_PER_PIXEL = { wheel: 0.002, pinch: 0.01 };

type At<Kind extends Event> = Kind & { currentTarget: SVGSVGElement };
type Handlers = Pick<
  JSX.IntrinsicElements["svg"],
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onWheel"
>;

function fromCentre({ clientX, clientY, currentTarget }: At<MouseEvent>): Point {
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Dragging pans; the wheel and a pinch zoom. `tap` is a click on the background. */
export function useGestures(
  move: (change: (camera: Camera) => Camera) => void,
  tap: () => void,
): { handlers: Handlers; isDragging: boolean } {
  const pointers = useRef(new Map<number, Point>()).current;
  const [isDragging, setDragging] = useState(false);

  function onPointerMove(event: At<PointerEvent>): void {
    if (!event.buttons) pointers.delete(event.pointerId);
    const [last, now] = [pointers.get(event.pointerId), fromCentre(event)];
    if (!last || (!isDragging && distance(last, now) < SLOP)) return;
    // Captured any sooner, a click would not reach its node.
    event.currentTarget.setPointerCapture(event.pointerId);
    setDragging(true);
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) move((camera) => zoomed(camera, distance(now, other) / (distance(last, other) || 1), other));
    else move((camera) => panned(camera, { x: now.x - last.x, y: now.y - last.y }));
  }

  function release(event: At<PointerEvent>): void {
    const wasDown = pointers.delete(event.pointerId);
    if (wasDown && !isDragging && event.type === "pointerup" && event.target === event.currentTarget) tap();
    if (!pointers.size) setDragging(false);
  }

  function onWheel(event: At<WheelEvent>): void {
    event.preventDefault();
    const [rate, around] = [ZOOM_PER_PIXEL[event.ctrlKey ? "pinch" : "wheel"], fromCentre(event)];
    move((camera) => panned(zoomed(camera, Math.exp(-event.deltaY * rate), around), { x: -event.deltaX, y: 0 }));
  }

  const onPointerDown = (event: At<PointerEvent>): unknown =>
    event.button === 0 && pointers.set(event.pointerId, fromCentre(event));
  return {
    handlers: { onPointerDown, onPointerMove, onPointerUp: release, onPointerCancel: release, onWheel },
    isDragging,
  };
}
