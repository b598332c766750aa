import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { serve } from "../../src/cli/server";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export const PAGES = readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("index.html"))
  .map((file) => file.replaceAll("\\", "/").replace("index.html", ""))
  .sort();

export const LESSONS = PAGES.filter((path) => path.startsWith("lessons/"));

/** Serves the built site under a base path, and fails any test that logs an error or leaves it. */
export const test = base.extend<{ problems: string[] }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, use) => {
      const site = await serve(DIST, { base: "/course/tilegraph/", isUncompressed: true });
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  problems: [
    async ({ context, site }, use) => {
      const problems: string[] = [];
      context.on(
        "console",
        (message) => message.type() === "error" && problems.push(message.text()),
      );
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(site) && !/^(data|blob):/.test(url)) problems.push(`Asked for ${url}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** A fake clock can leave a script behind in a reused context, which then fails a later test. */
export const testWithClock = test.extend({
  context: async ({ browser, site }, use) => {
    const context = await browser.newContext({ baseURL: site });
    await use(context);
    await context.close();
  },
});

export { expect };

/** Opens a page and waits until a figure on it is ready. */
export async function open(page: Page, path: string, selector = "tile-figure") {
  await page.goto(path);
  return awake(page, selector);
}

export async function awake(page: Page, selector = "tile-figure") {
  const figure = page.locator(selector).first();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute("data-awake");
  await expect(figure).toHaveAttribute("aria-busy", "false");
  return {
    figure,
    part: (name: string) => figure.locator(`[data-part="${name}"]`),
    button: (name: string) => figure.getByRole("button", { name, exact: true }),
    choose: (name: string) => figure.getByRole("radio", { name, exact: true }).check(),
    tile: (tile: number) => figure.locator(`[data-part="board"] [data-tile="${tile}"]`),
    expectStep: (step: number) => expect(figure).toHaveAttribute("data-step", String(step)),
    expectBoard: (tiles: string) =>
      expect(figure.locator('[data-part="board"] svg')).toHaveAttribute("data-tiles", tiles),
    async type(board: string) {
      await figure.locator('[name="board"]').fill(board);
      await page.keyboard.press("Enter");
    },
  };
}

/** Wakes every figure where it stands, and waits for their searches. */
export async function wakeAll(page: Page) {
  await page.evaluate(async () => {
    for (const figure of document.querySelectorAll("tile-figure:not(.thumbnail *)")) {
      await customElements.whenDefined("tile-figure");
      await (await figure.wake()).finished();
    }
  });
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
