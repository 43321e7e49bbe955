/** The panel's views of the work: feed, thread, chat, crystals, search, Ask, graph, files and terminal. */
export async function workTour({ panel }, look) {
  await panel.bringToFront();
  await panel.getByRole("navigation").waitFor();
  await look("feed-empty", panel);
}
