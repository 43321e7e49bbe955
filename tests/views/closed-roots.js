/**
 * Lets axe into Baton's closed shadow roots on a site. The debugger reaches them, and hands each to the page as its
 * host's `shadowRoot`, so what axe checks is the production build as it is drawn.
 */
export async function openClosedRoots(page) {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument", { depth: -1, pierce: true });
  const nodes = [root];
  for (const node of nodes) nodes.push(...(node.children ?? []), ...(node.shadowRoots ?? []));
  const closed = nodes.filter(({ shadowRootType }) => shadowRootType === "closed");
  if (!closed.length) throw new Error("Baton has drawn nothing on this page.");
  for (const { backendNodeId } of closed) {
    const { object } = await session.send("DOM.resolveNode", { backendNodeId });
    await session.send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration: `function () {
        Object.defineProperty(this.host, "shadowRoot", { value: this, configurable: true });
      }`,
    });
  }
  await session.detach();
}
