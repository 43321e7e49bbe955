import "fake-indexeddb/auto";
import fc from "fast-check";
import { installWebLocks } from "../../bench/web-locks";

installWebLocks();
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20260101) });
