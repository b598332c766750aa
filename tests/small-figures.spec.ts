import { expect, open, press, test } from "./support/site";

test("slide: a solution is judged against the shortest", async ({ page }) => {
  const { part, tile } = await open(page, "figures/slide/?board=412503");
  await part("board").focus();
  await press(page, "ArrowLeft ArrowRight ArrowRight ArrowDown");
  await tile(2).click();
  await tile(3).click();
  await expect(part("narration")).toHaveText("Solved in 7 moves, but it can be done in 5.");
});

test("cells: the blank's row of the table gives the swaps", async ({ page }) => {
  const { part, tile } = await open(page, "figures/cells/?board=412503");
  await tile(3).click();
  await expect(part("table").locator('[data-kind="current"] > *')).toHaveText(["5", "2, 4"]);
  await expect(part("strings")).toContainText("cells 5 and 2");
});

test("walk: twelve moves go around a ring, and a swap leaves it", async ({ page }) => {
  const { figure, part, button, expectBoard } = await open(page, "figures/walk/?board=1230");
  await part("board").focus();
  for (let lap = 0; lap < 3; lap++) await press(page, "ArrowDown ArrowRight ArrowUp ArrowLeft");
  await expectBoard("1230");
  await expect(figure.locator('[data-look="visited"]')).toHaveCount(11);
  await button("Cheat: swap 1 and 2").click();
  await expect(part("narration")).toContainText("the ring that has no goal");
});

test("tree: boards appear as they are found", async ({ page }) => {
  const { figure, button } = await open(page, "figures/tree/?board=412503");
  await button("Step forward").click();
  await expect(figure.locator('[data-look="frontier"]')).toHaveCount(3);
  await button("Last step").click();
  await expect(figure.locator('[data-look="path"]')).toHaveCount(6);
});

test("estimate: linear conflict counts tiles that must leave, not pairs", async ({ page }) => {
  const { part, choose } = await open(page, "figures/estimate/?board=870654321");
  await choose("Conflict");
  await expect(part("narration")).toContainText(
    "4 for the second row and 2 for the second column, gives h = 26, and the true distance is 26",
  );
});

test("cycles: a move joins two cycles, and its undoing splits them", async ({ page }) => {
  const { part, tile } = await open(page, "figures/cycles/?board=123456780");
  await tile(8).click();
  await expect(part("notation")).toHaveText("(0 8)");
  await expect(part("narration")).toContainText("joins two cycles");
  await press(page, "ArrowLeft");
  await expect(part("narration")).toContainText("splits one cycle");
});

test("cycles: a swap puts the sign and the checkerboard out of step", async ({ page }) => {
  const { part, tile } = await open(
    page,
    "figures/cycles/?board=123456780&show=checkerboard&moves=U&step=1",
  );
  await expect(part("narration")).toContainText("odd and dark are in step");
  await tile(1).dragTo(tile(2));
  await expect(part("narration")).toContainText("even and dark are out of step");
  await expect(part("colorings")).toHaveText(/light0odddark1evendarkswap$/);
});

test("cycles: no verdict or note outlasts the board that it is about", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { figure, part, tile, type, choose, button, expectBoard } = await open(
    page,
    "figures/cycles/?show=checkerboard&tool=swap",
  );
  await type("123456870");
  await expect(part("narration")).toContainText("out of step");
  await expect(part("advice")).toContainText("cannot reach");
  await tile(7).click();
  await tile(8).click();
  await expect(part("narration")).toContainText("are in step");
  await expect(part("advice")).toBeEmpty();
  await button("Step back").click();
  await expect(part("narration")).toContainText("out of step");
  await expect(figure.locator('[name="board"]')).toHaveValue("123456870");

  await type("1234567");
  await expect(part("advice")).toContainText("still shows 123456870");
  await button("Step forward").click();
  await expect(part("advice")).toBeEmpty();
  await expect(part("message")).toBeEmpty();

  // The board keeps the focus through a step back by key, and through a drag.
  for (const change of [() => press(page, "Home"), () => tile(2).dragTo(tile(3))]) {
    await tile(1).click();
    await expect(part("hint")).toContainText("Swap 1 with which?");
    await change();
    await expect(part("hint")).not.toContainText("Swap 1");
  }
  await expectBoard("132456870");
  await choose("Slide");
  await type("123450");
  await expect(part("narration")).toContainText("are in step");
});

test("three-cycle: the chosen tiles cycle, and such cycles solve a board", async ({ page }) => {
  const { tile, button, choose, type, expectBoard } = await open(
    page,
    "figures/three-cycle/?board=123456780",
  );
  await tile(8).click();
  await tile(4).click();
  await press(page, "ArrowRight Enter");
  await button("Last step").click();
  await expectBoard("143856720");
  await choose("Solve");
  await type("867254301");
  await button("Last step").click();
  await expectBoard("123456780");
});

test("group: two loops reach all 60 boards", async ({ page }) => {
  const { figure, button, expectBoard } = await open(page, "figures/group/");
  await button("Big loop").click();
  await expectBoard("412530");
  await button("Visit the rest").click();
  await button("Last step").click();
  await expect(figure.locator('.little:not([data-look="unseen"])')).toHaveCount(60);
});

test("by-hand: a phase begins with the earlier tiles locked", async ({ page }) => {
  const { figure, part } = await open(page, "figures/by-hand/");
  await figure.getByRole("button", { name: "Place 7 and 8 together" }).click();
  await expect(figure.locator('[data-mark="locked"]')).toHaveText(["1", "2", "3", "4", "5", "6"]);
  await expect(part("narration")).toContainText("get 7 into the corner");
});

test("by-hand: the reader slides tiles, and the method goes on from there", async ({ page }) => {
  const { tile, part, button, expectBoard } = await open(page, "figures/by-hand/?board=023156478");
  await tile(1).click();
  await expect(tile(1)).toHaveAttribute("data-mark", "locked");
  await expect(part("narration")).toContainText("Tile 1 slides up");
  await button("Last step").click();
  await expectBoard("123456780");
  await button("First step").click();
  await expectBoard("023156478");
});
