import { containerName } from "../../events/event";
import type { Observation } from "../../events/observation";
import { carryGrant } from "../access";
import { write } from "../database";
import { inheritTombstones, isBuried } from "../forgetting/tombstones";
import { conversationOf, findContainer } from "../log";
import { changeSettings, isChatPaused, isStartedOn, pauseOf, readSettings, toggled } from "../settings";
import { intake, withhold } from "./intake";

/** Takes in what a page shows, as far as the user allows. */
export async function capture(observation: Observation, chatIds: readonly string[]): Promise<void> {
  const { source, container } = observation;
  const settings = await readSettings();
  if (!isStartedOn(settings, source)) return;
  // A chat that was paused before it had its id stays paused under it.
  if (isChatPaused(settings, source, chatIds) && !isChatPaused(settings, source, [container]))
    await changeSettings(({ pausedChats }) => ({
      pausedChats: toggled(pausedChats, [containerName(source, container)], true),
    }));
  if (chatIds.length > 1) {
    await write(() => inheritTombstones(observation, chatIds));
    await carryGrant(chatIds.map((id) => containerName(source, id)));
  }
  await (pauseOf(settings, source, chatIds) ? withhold(observation) : intake([observation]));
}

export type KeptOut = "paused" | "forgotten";

/** Why a chat may not be read from its site. */
export async function whyKeptOut(source: string, chatIds: readonly string[]): Promise<KeptOut | undefined> {
  const settings = await readSettings();
  if (!isStartedOn(settings, source) || pauseOf(settings, source, chatIds)) return "paused";
  const buried = await Promise.all(chatIds.map((id) => isBuried(source, id)));
  return buried.includes(true) ? "forgotten" : undefined;
}

/** Takes in a chat that was read from its site, unless the user paused or forgot it meanwhile. */
export async function captureWhole(
  observation: Observation,
  chatIds: readonly string[],
): Promise<KeptOut | "whole" | "partial"> {
  const refusal = await whyKeptOut(observation.source, chatIds);
  if (refusal) return refusal;
  await capture(observation, chatIds);
  const container = await findContainer(observation.source, observation.container);
  return container && !(await conversationOf(container)).isPartial() ? "whole" : "partial";
}
