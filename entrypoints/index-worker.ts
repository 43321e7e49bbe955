import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { EventIndex } from "@/lib/search/event-index";
import { serveIndex } from "@/lib/search/index-channel";

export default defineUnlistedScript(() => serveIndex(new EventIndex()));
