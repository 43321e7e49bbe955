import { config } from "zod/mini";
import en from "zod/v4/locales/en.js";

// zod's probe for `eval` would be reported as a breach of the extension's content security policy.
config({ ...en(), jitless: true });

export * from "zod/mini";
