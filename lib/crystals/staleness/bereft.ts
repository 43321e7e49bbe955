import { revised } from "../../store/crystals";
import { db } from "../../store/database";
import { languageOf } from "../../text/language";
import { subjectOf } from "../../threads/state/subject";
import { titleOf } from "../article/title";
import { crystalsOf } from "../queue";
import { Shelf } from "../shelf";

/** A title that Baton gave may hold words of a forgotten source, which must go with the rest. Runs inside `write`. */
export async function retitleBereft(events: readonly number[]): Promise<void> {
  for (const crystal of await crystalsOf(events)) {
    if (crystal.isTitled || !crystal.doubts.some(({ kind }) => kind === "forgotten")) continue;
    const left = await (await Shelf.open()).sources(crystal.sources.map(({ event }) => event));
    const isBorneOut = [...subjectOf(crystal.title)].every((term) => left.some(({ topic }) => topic.has(term)));
    if (!isBorneOut) await db.crystals.put(revised({ ...crystal, title: titleOf(left, languageOf(crystal.body)) || "…" }));
  }
}
