/** Has the browser say yes when Baton asks for this host, since its prompt can't be answered in a test. */
export async function allowHost({ context, origin }, pattern) {
  const page = await context.newPage();
  await page.goto("chrome://extensions");
  await page.evaluate(
    ([id, host]) => chrome.developerPrivate.addHostPermission(id, host),
    [new URL(origin).host, pattern],
  );
  await page.close();
}

/** Opens the card in Settings, and fills its form in. */
export async function chooseModel({ panel }, provider, fields) {
  await panel.bringToFront();
  await panel.getByRole("link", { name: "Settings" }).click();
  const card = panel.getByRole("region", { name: "Language model" });
  await card.getByRole("button", { name: /Choose a model|Change/ }).click();
  await card.getByLabel("Provider").selectOption(provider);
  for (const [label, value] of Object.entries(fields)) await card.getByLabel(label, { exact: true }).fill(value);
  return card;
}

/** An events file of one chat, whose messages are by the user and the AI in turn. */
export const chatFile = (container, texts) =>
  texts
    .map((text, index) => ({
      id: `m${index}`,
      at: new Date(Date.UTC(2026, 4, 4, 9, index)),
      source: "claude",
      kind: "message",
      container,
      actor: index % 2 ? "assistant" : "user",
      text,
    }))
    .map((event) => JSON.stringify(event))
    .join("\n");

export const stateIn = async (baton) => JSON.parse(await baton.output("cat current-thread/state.json"));
