import type { Container, LoggedEvent } from "../events/event";
import { isoTime } from "../events/listing";
import { sourceName } from "../sites/registry";
import { type Crystal, isStale } from "../store/crystals";
import { present } from "../store/database";
import type { Thread } from "../store/rows";
import { STATE_LISTS, type StateList, type Statement } from "../store/statements";
import { citedBy, crystalMarkdown } from "../vfs/crystals";
import type { Opened } from "../vfs/records";
import type { Contents } from "./contents";
import { page } from "./front-matter";
import { inert, inertLine } from "./inert";
import { linkTo, pathOfContainer, pathOfCrystal, pathOfObject, pathOfThread } from "./paths";

/** The export's own words, in the interface's language. */
export type Labels = Record<
  StateList | "user" | "other" | "undated" | "threads" | "sources" | "crystals" | "otherBranches" | "withoutThread",
  string
>;

/** A message's own headings come below that of its speaker. */
const LEVEL_IN_MESSAGE = 3;

const titleOf = ({ title, source }: Container): string => title || sourceName(source);
const day = (at: number): string => isoTime(at).slice(0, 10);

const section = (heading: string, items: string[]): string | false =>
  items.length > 0 && `## ${heading}\n\n${items.map((item) => `- ${item}`).join("\n")}`;

const containerLine = (container: Container, from?: string): string =>
  linkTo(pathOfContainer(container), titleOf(container), from) +
  (container.title ? ` · ${inertLine(sourceName(container.source))}` : "");

function webLink(address: string | undefined): string | false {
  if (!address || !/^https?:\/\//i.test(address) || !URL.canParse(address)) return false;
  const { href, host } = new URL(address);
  const encoded = href.replace(/[()<>[\]\\`$]|%(?=%)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[${inertLine(host)}](${encoded})`;
}

/** Writes the Markdown of each kind of file. */
export class Pages {
  constructor(
    private readonly contents: Contents,
    private readonly labels: Labels,
  ) {}

  private event(event: LoggedEvent, number: string): string {
    const { actor, source, kind, at, timing, text, link } = event;
    const speaker = actor === "assistant" ? sourceName(source) : this.labels[actor];
    const time = timing === "unknown" ? this.labels.undated : `${isoTime(at).slice(0, 16).replace("T", " ")} UTC`;
    const heading = [speaker, kind !== "message" && kind, time].filter(Boolean).join(" · ");
    const object = this.contents.objects.get(event.object ?? "");
    const attached = object && linkTo(pathOfObject(object), object.name);
    return [`## ${number}${inertLine(heading)}`, inert(text, LEVEL_IN_MESSAGE), attached, webLink(link)]
      .filter(Boolean)
      .join("\n\n");
  }

  /** Messages are numbered by their place on their branch, so an edit or a regeneration has the number of the original. */
  container({ container, conversation, threads }: Opened): string {
    const { order } = conversation;
    const shown = new Set(container.isChat ? conversation.branch() : order);
    const places = new Map<LoggedEvent | undefined, number>();
    for (const event of order) places.set(event, (places.get(conversation.parent(event)) ?? 0) + 1);
    const write = (event: LoggedEvent): string => this.event(event, container.isChat ? `${places.get(event)}. ` : "");
    const others = order.filter((event) => !shown.has(event));
    const dated = order.filter(({ timing }) => timing !== "unknown");
    const homes = present([...new Set(threads.values())].map((id) => this.contents.thread(id)));
    const links = [webLink(container.url), ...homes.map((thread) => linkTo(pathOfThread(thread), thread.title))];
    const [first, last] = [dated[0], dated.at(-1)];
    return page(
      {
        title: titleOf(container),
        type: container.isChat ? "chat" : "activity",
        id: container.key,
        source: container.source,
        url: container.url,
        created: first && isoTime(first.at),
        updated: last && isoTime(last.at),
        partial: (container.isChat && conversation.isPartial()) || undefined,
      },
      [
        `# ${inertLine(titleOf(container))}`,
        links.filter(Boolean).join(" · "),
        ...[...shown].map(write),
        others.length > 0 && `# ${this.labels.otherBranches}`,
        ...others.map(write),
      ],
    );
  }

  private statement({ text, by, evidence }: Statement): string {
    const homes = new Set(present(evidence.map((one) => this.contents.homeOf(one))));
    const links = [...homes].map((home) => linkTo(pathOfContainer(home), sourceName(home.source)));
    const words = inertLine(by === "other" ? `${this.labels.other}: ${text}` : text);
    return links.length ? `${words} (${links.join(", ")})` : words;
  }

  async thread(thread: Thread, sources: Container[], crystals: Crystal[]): Promise<string> {
    const { id, title, isDated, firstAt, lastAt, isPrivate, isFinished } = thread;
    const lists = (await this.contents.records.state(id))?.lists;
    return page(
      {
        title,
        type: "thread",
        id,
        sources: [...new Set(sources.map(({ source }) => source))],
        created: isDated ? isoTime(firstAt) : undefined,
        updated: isDated ? isoTime(lastAt) : undefined,
        private: isPrivate || undefined,
        finished: isFinished || undefined,
      },
      [
        `# ${inertLine(title)}`,
        ...STATE_LISTS.map((list) => section(this.labels[list], lists?.[list].map((one) => this.statement(one)) ?? [])),
        section(
          this.labels.crystals,
          crystals.map((crystal) => linkTo(pathOfCrystal(crystal), crystal.title)),
        ),
        section(
          this.labels.sources,
          sources.map((container) => containerLine(container)),
        ),
      ],
    );
  }

  async crystal(crystal: Crystal): Promise<string> {
    const { id, title, status, at } = crystal;
    const cited = await citedBy(this.contents, crystal);
    const linked = (container: Container): string => linkTo(pathOfContainer(container), titleOf(container));
    return page({ title, type: "crystal", id, status, stale: isStale(crystal) || undefined, updated: isoTime(at) }, [
      inert(crystalMarkdown(crystal, cited, linked)),
    ]);
  }

  /** Every other file can be reached from it. `loose` are the containers that no thread's file lists. */
  index(threads: Thread[], loose: Container[], includesPrivate: boolean): string {
    const threadLine = (thread: Thread): string =>
      linkTo(pathOfThread(thread), thread.title, "") + (thread.isDated ? ` · ${day(thread.lastAt)}` : "");
    return page({ title: "Baton", type: "index", includes_private: includesPrivate }, [
      "# Baton",
      section(this.labels.threads, threads.map(threadLine)),
      section(
        this.labels.crystals,
        this.contents.crystals.map((crystal) => linkTo(pathOfCrystal(crystal), crystal.title, "")),
      ),
      section(
        this.labels.withoutThread,
        loose.map((container) => containerLine(container, "")),
      ),
    ]);
  }
}
