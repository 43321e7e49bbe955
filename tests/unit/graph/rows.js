import { packProfile } from "../../../lib/store/profiles";

export const thread = (id, lastAt, entities) => ({
  id,
  title: `Work on ${id}`,
  lastAt,
  isOneOff: false,
  keys: entities,
  profile: packProfile({
    terms: new Map(),
    entities: new Map(entities.map((name) => [name, { label: name, count: 3 }])),
  }),
});

export const memory = (event, fields) => ({
  id: `m${event}`,
  event,
  source: "claude",
  at: event,
  by: "user",
  stance: "statement",
  text: `Memory ${event}`,
  keys: [],
  confidence: 0.5,
  ...fields,
});

export const crystal = (id, events, fields) => ({
  id,
  title: `About ${id}`,
  body: "What is known. [1]",
  status: "unreviewed",
  at: 1000,
  revision: 1,
  sources: events.map((event) => ({ event, source: "claude", memories: [`m${event}`], adds: `What ${event} adds` })),
  events,
  doubts: [],
  answered: [],
  ...fields,
});
