/** About a minute, which is how long a user may wait after putting the cause right. */
const LONGEST_ROUNDS = 30;

/** Spaces out tries that keep failing: each gap, counted in rounds, is twice the one before. */
export class BackOff {
  private gap = 1;
  private roundsLeft = 0;

  /** Call once a round. */
  isDue(): boolean {
    return --this.roundsLeft <= 0;
  }

  lengthen(): void {
    this.gap = Math.min(2 * this.gap, LONGEST_ROUNDS);
    this.roundsLeft = this.gap;
  }

  reset(): void {
    [this.gap, this.roundsLeft] = [1, 0];
  }
}
