import { type BinaryObject, type Container, containerName } from "../events/event";
import type { Crystal } from "../store/crystals";
import type { Thread } from "../store/rows";
import type { Evidence } from "../store/statements";
import { AllRecords } from "../vfs/all-records";
import type { Located, Opened, Records } from "../vfs/records";
import { recordsIn } from "../vfs/records-in";

/** What goes into one export. It holds no events: each container is read when its file is written. */
export class Contents {
  private readonly named: Map<string, Container>;

  private constructor(
    readonly records: Records,
    private readonly isWhole: boolean,
    readonly containers: Map<string, Container>,
    /** One-offs too, which get no file. */
    private readonly inSight: Map<string, Thread>,
    readonly crystals: Crystal[],
    readonly objects: Map<string, BinaryObject>,
  ) {
    this.named = new Map([...containers.values()].flatMap((one) => one.names.map((name) => [name, one])));
  }

  /** Without private threads, it is what a model that may read everything sees. */
  static async read(includesPrivate: boolean): Promise<Contents> {
    const records = recordsIn({ level: "everything", reader: includesPrivate ? "user" : "model" });
    return new Contents(
      records,
      includesPrivate,
      new Map((await records.containers()).map((container) => [container.key, container])),
      new Map((await records.threads()).map((thread) => [thread.id, thread])),
      (await records.crystals()).filter(({ status }) => status !== "dismissed"),
      // Only those of exported events are written.
      new Map((await new AllRecords().objects()).map((object) => [object.id, object])),
    );
  }

  /** The thread, if it has a file. */
  thread(id: string): Thread | undefined {
    const thread = this.inSight.get(id);
    return thread && (!thread.isOneOff || thread.isFixed) ? thread : undefined;
  }

  /** Those that have a file, the latest first. */
  threads(): Thread[] {
    return [...this.inSight.keys()].flatMap((id) => this.thread(id) ?? []).sort((a, b) => b.lastAt - a.lastAt);
  }

  homeOf({ source, container }: Evidence): Container | undefined {
    return this.named.get(containerName(source, container));
  }

  /** Records remember all that they have opened, so the scoped ones are asked only for what is partly out of sight. */
  async open(container: Container): Promise<Opened> {
    const whole = await new AllRecords().open(container);
    const isInSight = ({ key }: { key: number }): boolean => this.inSight.has(whole.threads.get(key) ?? "");
    return this.isWhole || whole.conversation.order.every(isInSight) ? whole : this.records.open(container);
  }

  /** For a source of one of `crystals`, all of which are in sight. Its container's title may not be. */
  async locate(key: number): Promise<Located | undefined> {
    const found = await new AllRecords().locate(key);
    const container = this.containers.get(found?.opened.container.key ?? "");
    return found && container && { event: found.event, opened: { ...found.opened, container } };
  }
}
