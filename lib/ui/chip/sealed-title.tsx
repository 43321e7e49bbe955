import type { JSX } from "preact";
import { closedRoot } from "../closed-root";

/** Generated content is no node, and the one node that there is can't be pointed at or selected. */
const STYLES = `span {
  display: inline-block;
  max-width: 204px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  vertical-align: top;
  pointer-events: none;
  user-select: none;
}
span::before {
  content: attr(data-title);
}`;

function sealed(title: string): HTMLElement {
  const { host, root } = closedRoot("baton-title", STYLES);
  root.appendChild(document.createElement("span")).setAttribute("data-title", title);
  return host;
}

/** A thread's title that stays unread by a page which has got into the chip; see `CLOSED_ROOTS_LEAK`. */
export const SealedTitle = ({ title }: { title: string }): JSX.Element => (
  <span ref={(holder) => holder?.replaceChildren(sealed(title))} />
);
