import { type Actor, isDated, type LoggedEvent } from "../events/event";
import type { Vector } from "../threads/vectors";
import { Keywords } from "./keywords";

/** What ranking knows of an event without reading it. */
export interface Entry {
  key: number;
  container: string;
  source: string;
  kind: string;
  actor: Actor;
  at: number;
  isDated: boolean;
  /** Any other time may since have been put right in the log. */
  isTimeFinal: boolean;
  parent?: number;
  length: number;
  vector?: Vector;
}

/** An event with all its text. A page or a video is also found by its title; a chat can drift from its own. */
export interface Document {
  event: LoggedEvent;
  text: string;
  title?: string;
}

/** Events as they are searched, in memory. */
export class Corpus {
  readonly keywords = new Keywords<Entry>();
  readonly entries = new Map<number, Entry>();
  readonly containers = new Map<string, Entry[]>();
  /** Raised by every change. */
  version = 0;

  add({ event, text, title }: Document): void {
    const { key, container, source, kind, actor, at, timing } = event;
    const parent = typeof event.parent === "number" ? event.parent : undefined;
    const times = { at, isDated: isDated(event), isTimeFinal: timing === "source" };
    const entry: Entry = { key, container, source, kind, actor, ...times, parent, length: 0 };
    entry.length = this.keywords.put(entry, text, title);
    this.entries.set(key, entry);
    const others = this.containers.get(container);
    if (others) others.push(entry);
    else this.containers.set(container, [entry]);
    this.version++;
  }

  remove(key: number): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.keywords.discard(entry);
    this.entries.delete(key);
    const others = this.containers.get(entry.container) ?? [];
    others.splice(others.indexOf(entry), 1);
    if (!others.length) this.containers.delete(entry.container);
    this.version++;
  }
}
