import * as z from "../events/zod";
import { ScopeLevel } from "../store/access";
import { Lookup } from "./wikipedia/client";

const Request = z.object({
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() })),
  schema: z.optional(z.record(z.string(), z.unknown())),
  maxTokens: z.int().check(z.positive()),
});

const Scope = z.object({
  level: ScopeLevel,
  chat: z.optional(z.string()),
  thread: z.optional(z.string()),
  objects: z.optional(z.array(z.string())),
});

/** The `AskServices`, as messages from our own pages to the service worker. */
export const AskRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("askModel"), request: Request, wanted: z.string() }),
  z.object({ type: z.literal("askShell"), script: z.string(), scope: Scope }),
  z.object({ type: z.literal("askWikipedia"), lookup: Lookup }),
]);
export type AskRequest = z.infer<typeof AskRequest>;
