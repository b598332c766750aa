import { awake, expect, open, test } from "./support/site";

test("the home page's puzzle unfolds as it is played", async ({ page }) => {
  const { figure, part, tile, expectBoard } = await open(page, "");
  const boards = part("graph").locator(".little");
  await expect(boards).toHaveCount(1);
  for (const number of [5, 4, 4]) await tile(number).click();
  await expect(boards).toHaveCount(3);
  await expect(part("narration")).toContainText("back to a known board");
  await figure.locator('.little[data-ref="412503"]').click();
  await figure.locator('.hints [data-ref="402513"]').click();
  await expectBoard("402513");
  await expect(boards).toHaveCount(4);
});

for (const [link, step] of [
  ["#bfs", 72],
  ["?bfs.step=9#bfs", 9],
] as const) {
  test(`the home link ${link} leads on to its figure`, async ({ page }) => {
    await page.goto(link);
    await expect(page).toHaveURL(/figures\/bfs\/\?board=324150/);
    await (await awake(page)).expectStep(step);
  });
}

test("a board's string shows a 0 for the blank", async ({ page }) => {
  const { figure } = await open(page, "lessons/puzzle/", "#string");
  await expect(figure.locator(".character:visible")).toHaveText([..."412503"]);
});

test("a growing search draws only what it has found, and names no island", async ({ page }) => {
  const { figure } = await open(page, "figures/bfs/?board=412503&show=found&step=4");
  await expect(figure.locator('circle[data-board]:not([r="0"])')).toHaveCount(1 + 3 + 4);
  await expect(figure.locator('[data-part="graph"]')).not.toContainText(/360|goal/);
});

test("taking the newest board loses the shortest path", async ({ page }) => {
  const { figure, choose } = await open(page, "lessons/bfs/", "#newest");
  const path = figure.locator('circle[data-status="path"]');
  await expect(path).toHaveCount(15);
  await page.locator(".walkthrough:has(#newest) .guess").getByRole("radio").check();
  await choose("Oldest");
  await choose("Newest");
  await expect.poll(() => path.count()).toBeGreaterThan(15);
  await choose("Oldest");
  await expect(path).toHaveCount(15);
});

test("any board is traced line by line with no menu to open", async ({ page }) => {
  const { figure, part, button, type } = await open(page, "lessons/trace/", "#any");
  await type("123405");
  await button("Step forward").click();
  await expect(figure.locator(".line[aria-current]")).toContainText("start = ");
  await part("slider").press("End");
  await expect(part("narration")).toContainText("0 + 1 = 1");
  await expect(part("rows").getByRole("button")).toHaveCount(0);
  await button("Explore").click();
  await expect(part("rows").getByRole("button")).toHaveCount(1);
});
