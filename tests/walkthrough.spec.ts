import { awake, expect, open, press, test } from "./support/site";

const LESSON = "lessons/optimality/";
const stepsOf = (page, id) => page.locator(`.walkthrough:has(#${id}) .step`);

/** Scrolls as a reader does, until a step is the current one. */
async function scrollTo(page, step) {
  while ((await step.getAttribute("aria-current")) !== "step") {
    expect((await step.boundingBox()).y, "the step has not been passed").toBeGreaterThan(0);
    const before = await page.evaluate(() => scrollY);
    await page.mouse.wheel(0, 70);
    // One turn at a time, or a busy browser would take several at once.
    await page.waitForFunction((y) => scrollY > y + 69, before);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 740 },
]) {
  test(`at ${viewport.width} px, scrolling steers a figure that stays in sight`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const { figure, part, expectStep } = await open(page, `${LESSON}#proof`, "#proof");
    // A browser aims at a link's figure again and again while the page loads.
    await figure.evaluate((one) => [1, 2, 3, 4, 5, 6].forEach(() => one.scrollIntoView()));
    await expect(stepsOf(page, "proof").first()).toBeInViewport({ ratio: 1 });
    await scrollTo(page, stepsOf(page, "proof").nth(2));
    await expectStep(15);
    await expect(part("point")).toHaveText("Some board of the path is always waiting.");
    await expect(figure.locator('.columns > .lit[data-look="frontier"]')).toHaveCount(1);
    await expect(figure).toBeInViewport({ ratio: 1 });
    await expect(page).not.toHaveURL(/step=/);
  });
}

test("on a phone, a step is current until it slips under the figure", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { figure } = await open(page, "lessons/puzzle/", "#string");
  const step = stepsOf(page, "string").first();
  const height = (await figure.boundingBox())!.height;
  for (const [top, current] of [
    [height - 30, 1],
    [height + 12, 0],
  ]) {
    await step.evaluate((one, y) => scrollBy(0, one.getBoundingClientRect().top - y), top);
    await expect(stepsOf(page, "string").nth(current)).toHaveAttribute("aria-current", "step");
  }
});

test("a reader's own moves outlast a small scroll at the edge of a step", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { figure, tile } = await open(page, "lessons/puzzle/", "#rings");
  const steps = stepsOf(page, "rings");
  await steps.nth(2).evaluate(async (step) => {
    step.previousElementSibling.scrollIntoView({ block: "end" });
    do {
      scrollBy(0, 8);
      await new Promise(requestAnimationFrame);
    } while (!step.ariaCurrent);
  });
  const scroll = (by) =>
    page.evaluate((y) => (scrollBy(0, y), new Promise(requestAnimationFrame)), by);
  await tile(3).click();
  await scroll(-20);
  await expect(figure).toHaveAttribute("data-touched");
  await expect(steps.nth(2)).toHaveAttribute("aria-current", "step");
  await scroll(-60);
  await expect(steps.nth(1)).toHaveAttribute("aria-current", "step");
});

test("the figure's slider and arrows wait until a prediction has been made", async ({ page }) => {
  const { part } = await open(page, "lessons/bfs/", "#layers");
  await expect(part("slider")).toBeHidden();
  await expect(part("forward")).toBeHidden();
  await expect(part("explore")).toBeVisible();
  await stepsOf(page, "layers").first().getByText("Show the answer").click();
  await expect(part("slider")).toBeVisible();
});

test("A*'s table shows which boards wait, and a tap on one answers", async ({ page }) => {
  const { figure, expectStep } = await open(page, "lessons/heuristics/", "#table");
  await stepsOf(page, "table").first().focus();
  await press(page, "ArrowDown");
  await expectStep(2);
  const waiting = figure.locator("td span:not(.taken) code");
  await expect(waiting).toHaveText(["502143", "523104"]);
  await waiting.last().click();
  await expect(stepsOf(page, "table").nth(1).locator("[data-right] input")).toBeChecked();
  await expect(waiting).toHaveText(["502143", "503124", "523014"]);
});

test("the arrow keys go through the steps, and a phrase lights what it names", async ({ page }) => {
  const { figure, expectStep } = await open(page, LESSON, "#proof");
  const steps = stepsOf(page, "proof");
  await steps.first().focus();
  await press(page, "ArrowDown ArrowDown ArrowDown");
  await expect(steps.nth(3)).toBeFocused();
  await expectStep(16);
  await expect(steps.nth(3)).toBeInViewport({ ratio: 1 });
  await steps.nth(3).getByText("What it takes").hover();
  await expect(figure.locator(".lit")).toHaveAttribute("data-name", /next/);
  await press(page, "ArrowUp");
  await expectStep(15);
});

test("a prediction is made by a tap in the figure, and only then is the answer drawn", async ({
  page,
}) => {
  const { figure, expectStep } = await open(page, LESSON, "#proof");
  const [asking, after] = [1, 2].map((index) => stepsOf(page, "proof").nth(index));
  await stepsOf(page, "proof").first().focus();
  await press(page, "ArrowDown");
  await expectStep(7);
  await expect(after).toHaveCSS("opacity", "0");
  await figure.locator('.choosable[data-name~="move-2"]').first().click();
  await expect(asking.locator(".reason:visible")).toHaveText(/^Right\./);
  await expectStep(8);
  await expect(after).toHaveCSS("opacity", "1");
  await page.reload();
  await expect(asking.locator(".reason:visible")).toHaveText(/^Right\./);
});

test("a guess is dragged before the answer shows", async ({ page }) => {
  await page.goto("lessons/pitfalls/");
  const guess = page.locator(".guess").first();
  await guess.getByRole("slider").fill("100");
  await expect(guess.locator("output")).toHaveText("100");
  await expect(guess.locator(".truth")).toBeHidden();
  await guess.getByRole("radio").check();
  await expect(guess.locator(".truth")).toHaveText("262");
});

test("a switch that would give a prediction away waits for the answer", async ({ page }) => {
  const { figure } = await open(page, "lessons/bfs/", "#newest");
  await expect(figure.getByText("Newest", { exact: true })).toBeHidden();
  await stepsOf(page, "newest").getByRole("radio").check();
  await expect(figure.getByText("Newest", { exact: true })).toBeVisible();
});

test("Explore opens the whole figure, and a changed figure offers the way back", async ({
  page,
}) => {
  const { figure, part, button, type } = await open(page, LESSON, "#proof");
  await expect(figure.locator('[name="board"]')).toBeHidden();
  await button("Explore").click();
  await type("412503");
  await expect(page).toHaveURL(/proof\.board=412503/);
  await expect(part("point")).toBeHidden();
  await expect(figure.locator(".lit")).toHaveCount(0);
  await button("Back to the text").click();
  await expect(figure.locator('[name="board"]')).toHaveValue("431520");
  await expect(page).not.toHaveURL(/proof\.board/);
});

test("a link to a walk-through's figure opens on the link's frame", async ({ page }) => {
  const link = `${LESSON}?proof.board=412503&proof.step=3#proof`;
  const { part, expectStep } = await open(page, link, "#proof");
  await expectStep(3);
  await expect(part("way-back")).toBeVisible();
});

test("a link to a figure that has left its lesson leads to that figure's page", async ({
  page,
}) => {
  await page.goto("lessons/pitfalls/?late-mark.board=324150#late-mark");
  await expect(page).toHaveURL(/figures\/pitfall\/\?bug=late-mark&board=324150/);
  await (await awake(page)).expectBoard("324150");
});

test("on paper, each step has its own picture", async ({ page }) => {
  await page.goto(LESSON);
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await page.getByRole("button", { name: "Print" }).click();
  const pictures = stepsOf(page, "proof").locator(".step-picture tile-figure");
  await expect(pictures).toHaveCount(5);
  const steps = await pictures.evaluateAll((all) => all.map((one) => one.dataset.step));
  expect(steps.slice(0, 4)).toEqual(["0", "7", "15", "16"]);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(pictures).toHaveCount(0);
  await expect(page.locator("#proof")).toHaveAttribute("data-step", "0");
});

test("without JavaScript, the steps are plain paragraphs under the figure", async ({
  browser,
  site,
}) => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(site + LESSON);
  await expect(page.locator("#proof svg").first()).toBeVisible();
  await expect(stepsOf(page, "proof").nth(2)).toHaveCSS("opacity", "1");
  await expect(stepsOf(page, "proof").nth(2).locator(".point")).toBeVisible();
  await context.close();
});

test("the line of A* stays drawn while a step lights the boards under it", async ({ page }) => {
  const { figure } = await open(page, "lessons/strategies/", "#ties");
  await stepsOf(page, "ties").first().click();
  await expect(figure.locator(".lit").first()).toBeAttached();
  await expect(figure.locator('[data-name="line"]')).toBeVisible();
});
