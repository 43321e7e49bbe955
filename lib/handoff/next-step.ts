import { isUntouchedPacket } from "../events/envelope";
import { letters } from "../text/fold";
import type { Packet, Plan } from "./plan";

/** A page may rebuild its composer while it loads, and lose what was in it. Past this, it is taken to be refusing. */
const MOST_PASTES = 6;

/** What has happened in one chat's composer. `since` and `placed.at` are times of `performance.now`. */
export interface Progress {
  since: number;
  placed?: { packet: Packet; at: number; isAutomatic: boolean };
  pastes: number;
  /** The time of the last occasion that had its paste, or lost it to the user's own writing. */
  servedAt: number;
}

interface Composer {
  text: string;
  editedAt: number;
  actedAt: number;
  isUserElsewhere: boolean;
}

export const isSame = (text: string, packet: Packet): boolean => letters(text) === letters(packet.text);

/** What Baton does by itself to a composer. After `wait` the occasion still stands; after the others it is spent here. */
export function nextStep(
  chat: Progress & Pick<Plan, "automatic"> & { isBlank: boolean },
  composer: Composer,
): "paste" | "withdraw" | "wait" | "leave" {
  const { automatic, placed } = chat;
  const holdsPlaced = placed !== undefined && isSame(composer.text, placed.packet);
  // A site restores the draft of an earlier visit, packet and all.
  const holdsRestored =
    chat.isBlank && !holdsPlaced && composer.editedAt < chat.since && isUntouchedPacket(composer.text);
  const otherwise = holdsRestored ? "withdraw" : "leave";
  if (!automatic || chat.pastes >= MOST_PASTES) return otherwise;

  const isFree = !composer.text.trim() || holdsRestored;
  const isDue = holdsPlaced
    ? placed.isAutomatic && !isSame(composer.text, automatic)
    : isFree && (automatic.at > chat.servedAt || (placed?.isAutomatic === true && composer.actedAt < placed.at));
  if (!isDue) return otherwise;
  return composer.isUserElsewhere ? "wait" : "paste";
}
