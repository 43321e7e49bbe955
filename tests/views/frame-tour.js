/** The pages around the work: welcome, popup, chip, preview, Settings, imports and the record of pastes. */
export async function frameTour(baton, look) {
  const welcome = await baton.context.newPage();
  await welcome.goto(`${baton.origin}/welcome.html`);
  await welcome.getByRole("heading", { level: 1 }).waitFor();
  await look("welcome", welcome);
}
