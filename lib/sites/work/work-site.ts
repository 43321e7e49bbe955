import type { Actor } from "../../events/event";

/** A page counts as read after this long in view. */
export const READ_MS = 5000;

/** One thing on a page that becomes an event. */
export type Item = {
  kind: string;
  /** `user` only for what the viewer wrote or did. Whatever they merely read is `other`. */
  actor: Exclude<Actor, "assistant">;
  /** When it happened, by the site's account. Without it, the event is timed by when Baton saw it. */
  at?: number;
  /** The viewer did it just now, in this tab. It is stored without waiting for the page to count as read. */
  isJustDone?: boolean;
  /** The address of this item itself, where it has one: an anchor, or a moment of a video. */
  link?: string;
} & (
  | {
      /** The site's own id, unique in the container. The same id with other text is an edit, and makes a new event. */
      id: string;
      /** Nothing else ever has this id, so the same text under another id is another event. */
      idIsUnique?: boolean;
      text: string;
    }
  | {
      /** Pieces of Markdown of something that is seen bit by bit. Those that the container already holds are left out. */
      blocks: string[];
    }
);

/** What a page shows of one issue, video or document. */
export interface Finding {
  /** Stays the same whatever address the thing is reached by. */
  container: string;
  title?: string;
  url: string;
  /** For a site with private places: true only when the page says that this one is public. */
  isPublic?: boolean;
  items: Item[];
}

/** One stay at one place. */
export interface Stay {
  /** Aborts after the last look, when the user has left. */
  readonly signal: AbortSignal;
  /** Whether capture is paused here. The background enforces it; this is for work that must not even begin. */
  isPaused(): boolean;
  /** Asks for a look, for a change that the document doesn't show. */
  lookSoon(delayMs?: number): void;
}

export interface Moment {
  /** The page has been in view for long enough to count as read. */
  isRead: boolean;
  /** The tab is being hidden or left. The address and the document may already be the next place's. */
  isLeaving: boolean;
}

export interface Reader {
  /**
   * Everything worth recording so far; what is unchanged since the last look is not sent again. It is called when the
   * page has changed and is idle, so it should do little work when it has nothing to add.
   */
  look(moment: Moment): Finding[];
  /** For each part of the page that the reader needs, how many elements it finds. A zero says that the site has changed. */
  needs(): Record<string, number>;
}

/** Everything that differs between the sites that are not chats. `watchWork` does the rest. */
export interface WorkAdapter {
  /** A name for the place at this address, if it is one that Baton records. A stay lasts while the name does. */
  placeAt(url: URL): string | undefined;
  visit(stay: Stay): Reader;
}
