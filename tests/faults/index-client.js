// Bundled for the keeper, so that it can reach the search index without the cost of a panel and a shell.
import { startHost } from "../../lib/browser/host/start";
import { connectIndex } from "../../lib/search/index-channel";

globalThis.index = connectIndex(startHost);
