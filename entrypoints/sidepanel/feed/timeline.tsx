import type { JSX } from "preact";
import { CrystalCard } from "../crystals/crystal-card";
import { dayName } from "./days";
import { byDay, type Entry } from "./entries";
import { ThreadCard } from "./thread-card";

interface Props {
  entries: Entry[];
  today: number;
  onReview(id: string): void;
}

export function Timeline({ entries, today, onReview }: Props): JSX.Element {
  return (
    <>
      {[...byDay(entries)].map(([day, ofDay]) => (
        <section key={day ?? "undated"} class="stack day">
          <h2 class="small muted">{dayName(day, today)}</h2>
          <ul class="stack cards">
            {ofDay.map((entry) =>
              "thread" in entry ? (
                <li key={`thread ${entry.thread.id}`}>
                  <ThreadCard {...entry} />
                </li>
              ) : (
                <li key={`crystal ${entry.crystal.id}`}>
                  <CrystalCard {...entry} onReview={onReview} />
                </li>
              ),
            )}
          </ul>
        </section>
      ))}
    </>
  );
}
