import { forget } from "@/lib/threads/forget";

/** As the Forget button of a chat does. */
export const forgetContainer = (container) => forget({ kind: "container", container });
