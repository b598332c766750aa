import type { Page } from "@playwright/test";
import { write } from "./support/cell";
import { awake, expect, open, press, test } from "./support/site";

const codeOf = (page: Page) => page.locator(".source:visible :is(.cm-content, code)");
const versionsOf = (page: Page) => page.getByRole("combobox", { name: "Other versions" });

for (const path of ["practice/code/", "figures/heuristic/"]) {
  test(`on /${path}, Tab indents, and Escape leaves either way`, async ({ page }) => {
    const { button } = await open(page, path);
    await write(page, "mine");
    await press(page, "Tab Tab Space");
    await expect(codeOf(page)).toBeFocused();
    expect(await codeOf(page).textContent()).toMatch(/^ {4,}mine $/);
    await press(page, "Escape Tab");
    await expect(button("Run")).toBeFocused();
    await press(page, "Shift+Tab Escape Enter");
    await expect(codeOf(page)).toBeFocused();
    await press(page, "Escape Shift+Tab");
    await expect(page.locator(".toolbar :focus")).toHaveCount(1);
  });

  test(`on /${path}, Start over can be undone, even after a reload`, async ({ page }) => {
    const { button } = await open(page, path);
    await write(page, "mine");
    await button("Start over").click();
    await expect(codeOf(page)).toContainText(/(def|function) .*board/);
    await button("Undo").click();
    await expect(codeOf(page)).toHaveText("mine");
    await button("Start over").click();
    await page.reload();
    await awake(page);
    await versionsOf(page).selectOption({ index: 1 });
    await expect(codeOf(page)).toHaveText("mine");
  });

  test(`two tabs of /${path} keep their own code, and a third can reach both`, async ({
    page,
    context,
  }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await open(tab, path);
    await write(page, "first");
    await write(other, "second");
    for (const tab of [page, other]) {
      await tab.reload();
      await awake(tab);
    }
    await expect(codeOf(page)).toHaveText("first");
    await expect(codeOf(other)).toHaveText("second");
    await page.close();
    const third = await context.newPage();
    await open(third, path);
    await expect(codeOf(third)).toHaveText("second");
    await versionsOf(third).selectOption({ index: 1 });
    await expect(codeOf(third)).toHaveText("first");
  });
}

test("the language last used comes back, unless a link names one", async ({ page }) => {
  const { choose, figure } = await open(page, "practice/code/");
  await choose("JavaScript");
  await open(page, "practice/code/");
  await expect(figure).toHaveAttribute("data-language", "javascript");
  await open(page, "practice/code/?language=python");
  await expect(figure).toHaveAttribute("data-language", "python");
});

test("an editor that fails to load says so, and loads at the next try", async ({
  page,
  problems,
}) => {
  const { figure, button } = await open(page, "figures/heuristic/");
  await page.route("**/editor.*", (route) => route.abort(), { times: 1 });
  await page.locator(".source:visible").click();
  await expect(figure).toContainText("The editor could not load");
  await button("Try again").click();
  await expect(page.locator(".cm-content")).toBeFocused();
  await expect(button("Try again")).toBeHidden();
  expect(problems.splice(0).filter((problem) => !problem.includes("ERR_FAILED"))).toEqual([]);
});

for (const [path, file, body] of [
  ["figures/heuristic/", "worker-*"],
  ["practice/code/?language=javascript", "javascript-worker*"],
  ["practice/code/?language=javascript", "emscripten-module*.wasm", "A login page"],
  ["practice/code/", "python_stdlib*"],
  ["practice/code/", "pyodide.asm*", "A login page"],
]) {
  test(`${file} that fails on /${path} gets a message and a retry`, async ({
    page,
    context,
    problems,
  }) => {
    const { figure, part, button } = await open(page, path);
    await context.route(`**/${file}`, (route) => (body ? route.fulfill({ body }) : route.abort()));
    await button("Run").click();
    await expect(figure).toContainText("The interpreter could not load");
    await context.unrouteAll();
    problems.length = 0;
    await button("Try again").click();
    await expect(part("narration")).toContainText(/boards pass|is admissible/, {
      timeout: 100_000,
    });
    await expect(button("Try again")).toBeHidden();
  });
}
