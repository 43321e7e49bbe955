/** A walk through a tab's history, which ends at what was being typed when it began. */
export class Recall {
  private readonly lines: string[];
  private at: number;

  constructor(
    history: readonly string[],
    private readonly draft: string,
  ) {
    this.lines = [...history, draft];
    this.at = history.length;
  }

  private goTo(index: number): string | undefined {
    const line = this.lines[index];
    if (line !== undefined) this.at = index;
    return line;
  }

  step(by: -1 | 1): string | undefined {
    return this.goTo(this.at + by);
  }

  /** The next older command that contains what was being typed. */
  search(): string | undefined {
    const wanted = this.draft.toLowerCase();
    return this.goTo(this.lines.findLastIndex((line, index) => index < this.at && line.toLowerCase().includes(wanted)));
  }
}
