import type { Box, Point, Size } from "./boxes";

/** The point of the graph at the centre of the view. */
export type Camera = Point & { zoom: number };

/** Below `readable`, which only the user goes to, labels are under 9 px. */
export const ZOOM = { least: 0.15, readable: 0.75, fitted: 1.15, most: 2.5, step: 1.3 };
const PADDING = 12;

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

const zoomToHold = (box: Size, view: Size): number =>
  Math.min((view.width - 2 * PADDING) / box.width, (view.height - 2 * PADDING) / box.height);

export const fitted = (box: Box, view: Size, least = ZOOM.least): Camera => ({
  x: box.x,
  y: box.y,
  zoom: within(zoomToHold(box, view), least, ZOOM.fitted),
});

/** The least move that brings `box` into view, or as much of it as stays readable. */
export function revealing(camera: Camera, box: Box, view: Size): Camera {
  const zoom = Math.min(camera.zoom, Math.max(ZOOM.readable, zoomToHold(box, view)));
  const slack = (side: keyof Size): number => Math.max(0, ((view[side] - 2 * PADDING) / zoom - box[side]) / 2);
  return {
    x: within(camera.x, box.x - slack("width"), box.x + slack("width")),
    y: within(camera.y, box.y - slack("height"), box.y + slack("height")),
    zoom,
  };
}

/** `by` is in pixels of the view. */
export const panned = ({ x, y, zoom }: Camera, by: Point): Camera => ({ x: x - by.x / zoom, y: y - by.y / zoom, zoom });

/** What is at `around`, in pixels from the view's centre, stays there. */
export function zoomed(camera: Camera, factor: number, around: Point = { x: 0, y: 0 }): Camera {
  const zoom = within(camera.zoom * factor, ZOOM.least, ZOOM.most);
  const shift = 1 / camera.zoom - 1 / zoom;
  return { x: camera.x + around.x * shift, y: camera.y + around.y * shift, zoom };
}
