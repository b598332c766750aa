import { expect, open, press, test } from "./support/site";

const column = (table, index) => table.locator(`tr > :nth-child(${index})`);

test("on 2×3 each search floods its own graph and finds the same length", async ({ page }) => {
  const { figure, part, choose } = await open(page, "figures/race/?board=324150");
  await expect(part("open").locator("tr > *")).toHaveText(["324150", "0", "6", "6"]);
  await choose("Misplaced");
  await expect(part("open").locator("tr > *")).toHaveText(["324150", "0", "3", "3"]);
  await figure.focus();
  await press(page, "PageDown");
  await expect(column(part("results"), 2)).toHaveText(["–", "–", "–", "14"]);
  await press(page, "End");
  await expect(column(part("results"), 2)).toHaveText(["14", "14", "14", "14"]);
  await expect(column(part("results"), 3).first()).toHaveText("166");
  for (const lane of await figure.locator(".lane").all()) {
    await expect(lane.locator("[data-board]")).toHaveCount(360);
    await expect(lane.locator('[data-status="path"]')).toHaveCount(15);
  }
});

test("on 3×3 the searches run in a worker and are plotted", async ({ page }) => {
  const worker = page.waitForEvent("worker");
  const { part } = await open(page, "figures/race/?board=704562381&step=last");
  await worker;
  await expect(column(part("results"), 2)).toHaveText(["25", "25", "25", "25"]);
  await expect(part("depths").first().locator(".visited")).toBeVisible();
});

test("an answer to an old question is dropped", async ({ page }) => {
  const { part, type, button } = await open(page, "figures/race/");
  await type("213456780");
  await type("123867405");
  await expect(part("narration")).toContainText("Four searches begin");
  await button("Last step").click();
  await expect(column(part("results"), 2)).toHaveText(["11", "11", "11", "11"]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("both charts cover 2×3 whole, and 3×3 by sample and whole", async ({ page }) => {
  const { part, choose, type } = await open(page, "figures/race/");
  await choose("Work by depth");
  await expect(part("effort-note")).toContainText("All 360 solvable boards");
  await expect(part("effort").locator(".trend")).toHaveCount(4);
  await type("123867405");
  await expect(part("effort-note")).toContainText("A seeded sample", { timeout: 200_000 });
  await choose("Estimates");
  await expect(part("accuracy-note")).toContainText("All 181,440 solvable boards");
  await expect(part("accuracy")).toContainText("Manhattan distance, mean 14.0");
});

test("a shortest path lies on the road, and an unsolvable board has none", async ({ page }) => {
  const { figure, part, type } = await open(page, "figures/race/?step=last");
  const lane = figure.locator('[data-lane="manhattan"]');
  const [path, all] = await Promise.all(
    [".route", ".dots"].map(async (one) => (await lane.locator(one).boundingBox())!),
  );
  expect(path.height).toBeLessThan(all.height / 6);
  await type("123540");
  await figure.focus();
  await press(page, "End");
  await expect(part("narration")).toContainText("run dry");
  await expect(lane.locator('[data-status="visited"]')).toHaveCount(360);
  await expect(lane.locator(".goal")).toHaveCount(0);
});

test("on a phone, each lane names its goal on the goal's side", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  for (const board of ["324150", "412503", "450123"]) {
    await open(page, `figures/race/?board=${board}`);
    const lanes = await page.locator("[data-lane] svg.scatter").all();
    expect(lanes).toHaveLength(4);
    for (const lane of lanes) {
      const name = (await lane.locator(".tag.goal").boundingBox())!;
      const goal = (await lane.locator("path.goal").boundingBox())!;
      expect(Math.abs(name.x + name.width / 2 - goal.x - goal.width / 2), board).toBeLessThan(60);
    }
  }
});
