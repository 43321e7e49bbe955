// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { commandBlocksIn, scriptIn } from "@/lib/handoff/command-blocks";
import { toMarkdown } from "@/lib/sites/markdown/to-markdown";
import { MARKUP } from "../../standins/server/reply-markup";

describe.each(Object.entries(MARKUP))("on %s", (_, { code }) => {
  function scriptsIn(blocks, isPrompt = false) {
    const element = document.createElement("div");
    element.innerHTML = blocks.map(([text, language]) => code(text, language)).join("<p>and</p>");
    const text = toMarkdown([element], { noise: "no-such-element", isTyped: false });
    return commandBlocksIn([{ element, parts: [element], text, isPrompt }]).map(scriptIn);
  }

  test("a block that begins with the agreed line asks for its script, whatever its language", () => {
    const script = "for f in chats/*; do\n  grep -l '保存先' \"$f\"/content-md/* && echo '<ok>'\ndone";
    const blocks = ["bash", "", "baton"].map((language) => [`# baton\n${script}`, language]);
    expect(scriptsIn(blocks)).toEqual([script, script, script]);
  });

  test("other code, an empty request and the user's own block ask for nothing", () => {
    const blocks = ["rm -r build", "# baton relay race\nls", "ls\n# baton\nls", "# baton"].map((text) => [
      text,
      "bash",
    ]);
    expect(scriptsIn(blocks)).toEqual([]);
    expect(scriptsIn([["# baton\nls", "bash"]], true)).toEqual([]);
  });
});
