import { clip, oneLine } from "../text/fold";
import { unwrap } from "./envelope";
import { type Observation, type Sighting, without } from "./observation";
import { redact } from "./redact";

const LONGEST_TITLE = 300;

function cleanSighting(sighting: Sighting): Sighting {
  const { text, carried } = unwrap(sighting.text);
  // Only the user can carry a thread into a chat. A packet that an AI or a stranger repeats says nothing of it.
  return {
    ...sighting,
    text: redact(text),
    link: sighting.link && redact(sighting.link),
    carried: sighting.carried ?? (sighting.actor === "user" ? carried : undefined),
  };
}

/** Takes out what must never be stored: secrets, and Baton's own packets. */
export function clean(observation: Observation): Observation {
  const { title, url } = observation;
  const cleaned = {
    ...observation,
    title: title && clip(oneLine(redact(unwrap(title).text)), LONGEST_TITLE),
    url: url && redact(url),
    sightings: observation.sightings.map(cleanSighting),
  };
  const onlyPackets = new Set(
    cleaned.sightings.filter(({ text }, index) => !text && observation.sightings[index]?.text),
  );
  return without(cleaned, (sighting) => onlyPackets.has(sighting));
}
