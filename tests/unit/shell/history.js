import { noteCurrentChat } from "@/lib/handoff/note-occasion";
import { db } from "@/lib/store/database";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore, eventAt, fileOf, MARCH } from "../../support/log";

const DAY = 24 * 60;
const photos = { source: "gemini", container: "backup", title: "バックアップの設計" };
const PLAN = `## Plan

1. Rotate the refresh token every 15 minutes.
2. Keep it in an httpOnly cookie (SameSite=Strict).
10. Café prices: $3.50, $12, €7 🎉

\`\`\`ts
const ttl = 900;\t// seconds
  if (a[0] && b) return "ok";
\`\`\`

| name | size |
| alpha | 120 |
| Beta | 9 |
| alpha | 120 |

See https://example.com/docs?a=1&b=2 or mail dev@example.com.`;

const EVENTS = [
  eventAt(0, { ...photos, text: "写真のバックアップの保存先を決めたいです。\n候補は　ＮＡＳ と S3 です。" }),
  eventAt(1, { ...photos, text: "ＮＡＳとｸﾗｳﾄﾞの両方がおすすめです。\n\n- 東京都の拠点\n- 大阪の拠点 𠮷田" }),
  eventAt(2, { ...photos, text: "保存先は NAS にします。" }),
  eventAt(DAY, { title: "JWT login", text: "I need to fix JWT refresh token rotation in src/auth.ts." }),
  eventAt(DAY + 1, { text: "Keep the refresh token in localStorage.\nIt is simple." }),
  eventAt(DAY + 3, { parent: `e${DAY}`, text: PLAN }),
  eventAt(DAY + 4, { text: "Let's use the httpOnly cookie for the refresh token." }),
  eventAt(DAY + 6, { source: "github", kind: "commit", container: "org/repo", text: "Rotate JWT in src/auth.ts" }),
];

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

/** Two chats, one in Japanese and one with an abandoned branch, a commit and a picture. */
export async function storeHistory() {
  await emptyStore();
  await importFile(fileOf(EVENTS));
  await settle();
  await noteCurrentChat("claude", "chat");
  const data = new Blob([Buffer.from(PNG, "base64")], { type: "image/png" });
  await db.objects.add({ id: "dot", name: "dot.png", at: MARCH, data });
}
