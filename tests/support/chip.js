import { expect } from "@playwright/test";

/** Drives the chip by role and name through the accessibility tree, since locators can't enter a closed shadow root. */
export function chipOf(page) {
  async function withNodes(work) {
    const session = await page.context().newCDPSession(page);
    try {
      const { nodes } = await session.send("Accessibility.getFullAXTree");
      const inside = nodes.filter((node) => node.role?.value === "region" && node.name?.value === "Baton");
      for (const node of inside) inside.push(...nodes.filter((child) => child.parentId === node.nodeId));
      return await work(inside, session);
    } finally {
      await session.detach();
    }
  }
  const names = (role) =>
    withNodes((nodes) => nodes.filter((node) => node.role?.value === role).map((node) => node.name.value));

  async function withControl(role, name, act) {
    await page.bringToFront();
    await expect.poll(() => names(role)).toContain(name);
    await withNodes((nodes, session) => {
      const { backendDOMNodeId } = nodes.find((node) => node.role?.value === role && node.name.value === name);
      return act(session, { backendNodeId: backendDOMNodeId });
    });
  }

  return {
    buttons: () => names("button"),
    text: async () => (await names("StaticText")).join(" "),
    click: (name) =>
      withControl("button", name, async (session, node) => {
        const [left, top, , , right, bottom] = (await session.send("DOM.getBoxModel", node)).model.content;
        await page.mouse.click((left + right) / 2, (top + bottom) / 2);
      }),
    /** Presses a key with the focus on a button. */
    press: (name, key) =>
      withControl("button", name, async (session, node) => {
        await session.send("DOM.focus", node);
        await page.keyboard.press(key);
      }),
    /** Picks an option as a keyboard user does, by typing its start. */
    choose: (name, option) =>
      withControl("combobox", name, async (session, node) => {
        await session.send("DOM.focus", node);
        await page.keyboard.press(option[0]);
      }),
  };
}
