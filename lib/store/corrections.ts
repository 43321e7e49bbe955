/** Something that the user said by hand about a thread, an event or a statement. */
export interface Correction {
  serial?: number;
  /** The events that it is anchored to. */
  events: number[];
}
