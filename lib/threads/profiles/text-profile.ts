import type { Container, LoggedEvent } from "../../events/event";
import type { TextProfile } from "../../store/profiles";
import { entities } from "../../text/entities";
import { proseLines } from "../../text/sentences";
import { isCommon, terms } from "../../text/words";
import { WEIGHTS } from "../weights";

/** The start of a text says what it is about; the rest of a pasted log only costs time. */
export const TEXT_READ = 6000;
const CODE_READ = 600;

export const emptyProfile = (): TextProfile => ({ terms: new Map(), entities: new Map() });

export function profileOfText(text: string, weight = 1): TextProfile {
  const profile = emptyProfile();
  const start = text.slice(0, TEXT_READ);
  const named = entities(start);
  for (const { name, label } of named) profile.entities.set(name, { label, count: weight });

  const prose = proseLines(start);
  const code = start
    .split("\n")
    .filter((_, line) => !prose[line])
    .join("\n")
    .slice(0, CODE_READ);
  const inEntities = new Set(terms(named.map((entity) => entity.name).join(" ")));
  const counts = new Map<string, number>();
  for (const term of terms(`${prose.join("\n")}\n${code}`.replace(/https?:\/\/\S+/g, " ")))
    counts.set(term, (counts.get(term) ?? 0) + 1);
  // A word that a long page mentions in passing says less than the same word in a short message.
  const dilution = Math.min(1, WEIGHTS.focusedTerms / counts.size);
  for (const [term, count] of counts) {
    const isWeak = term.length === 1 || /^\d+$/.test(term);
    const kind = isCommon(term)
      ? WEIGHTS.commonWord
      : isWeak
        ? WEIGHTS.weakWord
        : inEntities.has(term)
          ? WEIGHTS.entityWord
          : 1;
    profile.terms.set(term, weight * dilution * kind * (1 + Math.log(count)));
  }
  return profile;
}

/** What an event is about. A container's title counts once, with its first event. */
export function profileOfEvent(event: LoggedEvent, container: Container, isFirst: boolean): TextProfile {
  const profile = profileOfText(event.text, event.actor === "assistant" ? WEIGHTS.replyText : 1);
  // In a title every word may have a capital, and GitHub appends the number.
  const title =
    isFirst && container.title?.replace(/ · .*/, "").replace(/\b[A-Z](?=[a-z]+\b)/g, (letter) => letter.toLowerCase());
  if (title) absorb(profile, profileOfText(title, WEIGHTS.title));
  return profile;
}

/** Adds `more` to `profile`, in place. */
function absorb(profile: TextProfile, more: TextProfile): void {
  for (const [term, weight] of more.terms) profile.terms.set(term, (profile.terms.get(term) ?? 0) + weight);
  for (const [name, { label, count }] of more.entities) {
    const known = profile.entities.get(name);
    profile.entities.set(name, { label: known?.label ?? label, count: (known?.count ?? 0) + count });
  }
}
