import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { clipPage } from "@/lib/sites/clip";

export default defineUnlistedScript(clipPage);
