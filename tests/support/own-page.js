/** Opens a page of the test's own at a site's address, for what the stand-ins don't do. */
export async function ownPage({ context }, url, html) {
  const page = await context.newPage();
  await page.route(url, (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: `<!doctype html><title></title>${html}` }),
  );
  await page.goto(url);
  return page;
}

export const append = (page, selector, html) =>
  page.locator(selector).evaluate((element, more) => element.insertAdjacentHTML("beforeend", more), html);

export const replace = (page, selector, html) =>
  page.locator(selector).evaluate((element, content) => {
    element.innerHTML = content;
  }, html);
