import { expect, open, press, test } from "./support/site";

test("a-star: the tree, the frontier and the table step together", async ({ page }) => {
  const { figure, part, choose } = await open(page, "figures/a-star/?step=3");
  await expect(part("queue").locator("tr:first-child > *")).toHaveText(["502143", "1", "6", "7"]);
  await expect(part("tree").locator(".node.frontier")).toHaveCount(3);
  await figure.focus();
  await press(page, "ArrowRight");
  await expect(part("rows").locator("tr").last()).toContainText("502143");
  await press(page, "End");
  await expect(part("rows").locator("tr")).toHaveCount(10);
  await expect(part("tree").locator(".node.path")).toHaveCount(8);
  await press(page, "Home");
  await expect(part("rows").locator("tr")).toHaveCount(0);

  await choose("Goal");
  await expect(figure.locator(".after .line:visible")).toHaveText([/state == target/, /return/]);
  await expect(figure.locator(".before .line:visible")).toHaveCount(4);
});

test("plane: a better heuristic lifts the dots, and the work falls", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { part, choose } = await open(page, "figures/plane/?heuristic=zero&step=last");
  const start = part("plot").locator('[data-board="324150"]');
  await expect(part("expanded")).toHaveText("211");
  for (const [name, expanded] of [
    ["Misplaced", "83"],
    ["Manhattan", "48"],
  ]) {
    const before = (await start.boundingBox())!.y;
    await choose(name);
    await expect(part("expanded")).toHaveText(expanded);
    expect((await start.boundingBox())!.y).toBeLessThan(before);
  }
});

test("plane: on a phone, a goal near the start keeps its name off the start's", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 720 });
  for (const board of ["123405", "120453", "123045", "103425"]) {
    const { part } = await open(page, `figures/plane/?board=${board}`);
    const start = (await part("plot").locator(".tag.start").boundingBox())!;
    const goal = (await part("plot").locator(".tag.goal").boundingBox())!;
    const isBeside = start.x + start.width < goal.x || goal.x + goal.width < start.x;
    expect(isBeside || Math.abs(start.y - goal.y) > 13, board).toBe(true);
  }
});
