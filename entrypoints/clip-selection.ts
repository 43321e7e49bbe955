import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { clipSelection } from "@/lib/sites/clip";

export default defineUnlistedScript(clipSelection);
