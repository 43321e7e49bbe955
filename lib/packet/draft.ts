import { wrap } from "../events/envelope";

/** A packet being filled. Lines are offered in order of importance, and stand in the order of their sections. */
export class PacketDraft {
  private readonly sections: Map<string, string[]>;
  room: number;

  constructor(
    private readonly thread: string,
    headings: readonly string[],
    budget: number,
  ) {
    this.sections = new Map(headings.map((heading) => [heading, []]));
    const least = wrap(thread, "").length;
    if (budget < least) throw new RangeError(`a packet needs at least ${least} characters`);
    this.room = budget - least;
  }

  /** How long a block can be and still fit in this section. */
  roomIn(heading: string): number {
    return this.room - 1 - (this.sections.get(heading)?.length ? 0 : heading.length + 2);
  }

  /** Adds a block of lines if there is room for all of it. */
  offer(heading: string, block: string, place: "first" | "last" = "last"): boolean {
    const [section, room] = [this.sections.get(heading), this.roomIn(heading)];
    if (!section || block.length > room) return false;
    this.room = room - block.length;
    section[place === "first" ? "unshift" : "push"](block);
    return true;
  }

  holds(text: string): boolean {
    return [...this.sections.values()].some((blocks) => blocks.some((block) => block.includes(text)));
  }

  toString(): string {
    const filled = [...this.sections].filter(([, blocks]) => blocks.length);
    return wrap(this.thread, filled.map(([heading, blocks]) => [heading, ...blocks].join("\n")).join("\n\n"));
  }
}
