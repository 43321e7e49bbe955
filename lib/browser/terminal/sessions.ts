import { liveQuery, type Subscription } from "dexie";
import type { Completion } from "../../shell/completion";
import type { Mount } from "../../store/mounts";
import { mountsOf, noteCommand, readTerminals } from "../../store/terminal-tabs";
import type { Entry } from "./entry";
import { type OpenShell, TabSession } from "./tab-session";

/** A session for each tab in the store, which is the truth about what tabs there are and what they may reach. */
export class Sessions {
  private readonly sessions = new Map<number, TabSession>();

  constructor(
    private readonly openShell: OpenShell,
    private readonly readMounts: () => Promise<Mount[]>,
  ) {}

  /** Whether a tab has output or variables, which are only in memory. */
  get isUsed(): boolean {
    return [...this.sessions.values()].some(({ isUsed }) => isUsed);
  }

  /** Acts on a change at once, rather than at the tab's next command: one may be running. */
  watch(): Subscription {
    return liveQuery(async () => Promise.all([readTerminals(), this.readMounts()])).subscribe({
      next: () => void this.catchUp(),
      error: (error: unknown) => console.error("Baton could not watch the terminal's tabs.", error),
    });
  }

  /** The lock keeps calls in the order that they came, and an old reading from being applied after a new one. */
  private catchUp(): Promise<void> {
    return navigator.locks.request("baton-terminal-tabs", async () => {
      const [{ tabs, forgets }, mounts] = await Promise.all([readTerminals(), this.readMounts()]);
      for (const [id, session] of this.sessions) {
        if (tabs.some((tab) => tab.id === id)) continue;
        session.close();
        this.sessions.delete(id);
      }
      for (const tab of tabs) {
        const standing = { tab, mounts: mountsOf(tab, mounts), forgets };
        const session = this.sessions.get(tab.id);
        if (session) session.follow(standing);
        else this.sessions.set(tab.id, new TabSession(standing, this.openShell));
      }
    });
  }

  private async session(tab: number): Promise<TabSession> {
    await this.catchUp();
    const session = this.sessions.get(tab);
    if (!session) throw new Error("That terminal is closed.");
    return session;
  }

  /** Resolves once the script is taken. Its result comes through `changed`. */
  async run(tab: number, script: string): Promise<void> {
    const session = await this.session(tab);
    if (script.trim() === "clear") session.clear();
    else session.run(script);
    await noteCommand(tab, script);
  }

  async changed(tab: number, known?: readonly string[]): Promise<(Entry | string)[]> {
    return (await this.session(tab)).scrollback.changed(known);
  }

  async complete(tab: number, line: string): Promise<Completion> {
    return (await this.session(tab)).complete(line);
  }

  async interrupt(tab: number): Promise<void> {
    (await this.session(tab)).interrupt();
  }

  async clear(tab: number): Promise<void> {
    (await this.session(tab)).clear();
  }
}
