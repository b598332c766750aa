import { expect, open, press, test } from "./support/site";

test("painting changes the tables, the estimate and the work", async ({ page }) => {
  const { figure, part, choose, expectStep } = await open(
    page,
    "figures/patterns/?groups=--------",
  );
  await expect(part("estimates")).toContainText(/Manhattan distance: 21\s*Your estimate: 21/);
  const work = async () =>
    (await part("work").locator("text").allTextContents()).map((text) =>
      Number(text.replace(/\D/g, "")),
    );
  const [manhattan, unpainted] = await work();
  expect(unpainted).toBe(manhattan);

  for (const tile of [1, 2, 3, 1]) await part("paint").locator(`[data-tile="${tile}"]`).click();
  await choose("B");
  await press(
    page,
    "Shift+Tab ArrowDown Enter ArrowRight Enter ArrowRight Enter ArrowDown ArrowLeft Enter ArrowLeft Enter",
  );
  await expect(page).toHaveURL(/groups=aaabbbbb/);
  expect((await work())[1]).toBeLessThan(manhattan / 2);
  await figure.focus();
  await press(page, "Home");
  await expectStep(0);
  await expect(part("rows")).toContainText(/1 of [\d,]+ entries/);
  await expect(part("estimates")).toContainText("Your estimate: ?");
});

test("one group of all eight tiles is exact", async ({ page }) => {
  const { part } = await open(page, "figures/patterns/?groups=aaaaaaaa");
  await expect(part("rows")).toContainText("181,440 of 181,440 entries");
  await expect(part("narration")).toContainText("the estimate is 31, and the true distance is 31");
});

test("each move of a solution falls to one group", async ({ page }) => {
  const { part } = await open(page, "figures/patterns/?show=solution&groups=aaabbbc-");
  const rows = [
    ...((await part("rows").textContent()) ?? "").matchAll(
      /The table says (\d+)\.(?: The list has (\d+))?/g,
    ),
  ];
  expect(rows.map(([, least, made = 0]) => Number(made) >= Number(least))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(rows.reduce((sum, [, , made]) => sum + Number(made), 0)).toBe(31);
});

test("the three heuristics race on 4×4, and the race replays", async ({ page }) => {
  const { part, button, type } = await open(page, "figures/sprint/");
  const sentence = await part("narration").innerText();
  expect(sentence).toContain("42 moves");
  const work = (await part("lanes").getByText("and done").allTextContents()).map((text) =>
    Number(text.replace(/\D/g, "")),
  );
  expect(work).toHaveLength(3);
  expect(work).toEqual(work.toSorted((a, b) => b - a));
  await button("Step back").click();
  await expect(part("narration")).toContainText("Manhattan has not");
  await type("12 15 5 1/11 9 2 13/0 10 8 6/14 7 4 3");
  await button("Cancel").click();
  await expect(part("lanes")).toContainText("and stopped");
  await button("Run again").click();
  await expect(part("narration")).toContainText("running now");
  await expect(button("Cancel")).toBeVisible();
});

test("the lesson's race can be canceled at once, and then run to its end", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/job-worker*", (route) => held.then(() => route.continue()));
  await page.goto("lessons/fifteen/#sprint");
  const figure = page.locator("#sprint");
  await figure.getByRole("button", { name: "Cancel" }).click();
  release();
  await figure.getByRole("button", { name: "Run again" }).click();
  await expect(figure.locator('[data-part="lanes"]')).toContainText(/(and done.*){3}/, {
    timeout: 30_000,
  });
  await expect(figure.locator('[data-part="cancel"]')).toBeHidden();
});

test("a 5×5 proof waits to be asked, shows progress, and keeps its solution on Cancel", async ({
  page,
}) => {
  const { figure, part } = await open(page, "figures/proof/");
  const range = /^The best solution so far has \d+ moves, and none has fewer than \d+\.$/;
  await expect(part("narration")).toHaveText(/^No solution is known yet/);
  await expect(part("offer")).toContainText(/up to \d+ MB of memory/);
  await expect.poll(() => page.workers().length).toBe(0);
  await figure.getByRole("button", { name: "Prove it" }).click();
  await expect(part("lengths")).toContainText(/tables: \d+%/, { timeout: 20_000 });
  await figure.getByRole("button", { name: "Cancel" }).click();
  await expect(part("narration")).toHaveText(range);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the lab has pattern databases", async ({ page }) => {
  const { part } = await open(
    page,
    "lab/?board=15+14+1+6/9+11+4+12/0+10+7+3/13+8+5+2&searches=astar,heuristic:pattern-database",
  );
  await expect(part("narration")).toContainText(/finds 52 moves .* No solution is shorter/);
});

test("on a phone, the patterns' counts are whole and their two boards stand apart", async ({
  page,
}) => {
  const { part } = await open(page, "figures/patterns/");
  for (const width of [360, 390, 430]) {
    await page.setViewportSize({ width, height: 740 });
    const box = async (name, selector) =>
      (await part(name).locator(selector).first().boundingBox())!;
    const right = ({ x, width }) => x + width;
    await expect(async () => {
      expect(right(await box("work", "text"))).toBeLessThan(right(await box("work", "svg")));
      expect((await box("board", ".tray")).x - right(await box("paint", ".tray"))).toBeGreaterThan(
        24,
      );
    }).toPass();
  }
});

test("on a phone, each mark of the wall's scale is ten times the last", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { figure } = await open(
    page,
    "figures/lab/?board=15+14+1+6/9+11+4+12/0+10+7+3/13+8+5+2&searches=bfs/astar&limit=200000&panel=bound",
  );
  await expect(figure.getByRole("img", { name: /progress/ })).toContainText("1101001K10K100K");
});
