import { gameOn, openGame } from "./support/game";
import { expect, press, test, testWithClock } from "./support/site";

const SOLUTION = "ArrowRight ArrowDown ArrowLeft ArrowLeft ArrowUp";
const WON = /Solved in 5 moves and \d:\d\d\. No solution is shorter\./;

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a whole game by arrow keys, with the panel live and the best result kept", async ({
  page,
}) => {
  const { part, click } = await openGame(page, "?board=412503");
  const panel = page.locator(".readings [data-part]");
  await expect(panel).toHaveText([
    "exactly 5",
    "5",
    "4",
    "odd",
    "odd + odd = even",
    "(0 3 2 1 4 5)",
  ]);
  await press(page, SOLUTION);
  await expect(part("message")).toHaveText(WON);
  await expect(panel).toHaveText(["exactly 0", "0", "0", "even", "even + even = even", "()"]);
  await page.reload();
  await click("Reset");
  await expect(part("best")).toContainText(/shortest game took 5 moves, and your fastest took/);
});

test("a whole game by clicks, one of which pushes two tiles", async ({ page }) => {
  const { part, tile } = await openGame(page, "?board=412503");
  for (const number of [5, 4, 2, 3]) await tile(number).click();
  await expect(part("message")).toHaveText(WON);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a whole game by taps, and another by swipes", async ({ page, context }) => {
    const { part, tile, click } = await openGame(page, "?board=412503");
    for (const number of [5, 4, 1, 2, 3]) await tile(number).tap();
    await expect(part("message")).toHaveText(WON);

    await click("Reset");
    await expect(part("moves")).toHaveText("0");
    const screen = await context.newCDPSession(page);
    for (const [number, right, down] of [
      [5, 50, 0],
      [4, 0, 50],
      [2, -50, 0],
      [3, 0, -50],
    ]) {
      const box = (await tile(number).boundingBox())!;
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
      });
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x: x + right, y: y + down }],
      });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expect(part("message")).toHaveText(WON);
  });
});

test("a burst of keys within one frame loses none", async ({ page }) => {
  const { part } = await openGame(page, "?board=704562381");
  await page.evaluate(() => {
    for (let i = 0; i < 200; i++) {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: i % 2 ? "ArrowDown" : "ArrowUp", bubbles: true }),
      );
    }
  });
  await expect(part("moves")).toHaveText("200");
});

for (const [way, aim, moves] of [
  ["Shortest way", /has 42 moves\. First aim: bring \d+ home/, /^42$/],
  ["By-hand way", "Place 1: circle the blank", /^\d{2,3}$/],
] as const) {
  test(`hints the ${way} finish a 4×4 game, and it sets no record`, async ({ page }) => {
    const { part, click } = await openGame(page, "?board=2+8+7+11/5+0+4+15/13+9+14+3/1+10+6+12");
    await click("Get hint");
    await page.getByRole("radio", { name: way }).check();
    await expect(part("message")).toContainText(aim);
    await click("Which tile?");
    for (let way; (way = /slide tile \d+ (\w)(\w+)/.exec(await part("message").innerText()));) {
      await press(page, `Arrow${way[1].toUpperCase()}${way[2]}`);
    }
    await expect(part("message")).toContainText("Solved with help");
    await expect(part("message")).toContainText(
      way === "Shortest way" ? "No solution is shorter." : "The shortest solution has 42.",
    );
    await expect(part("best")).toContainText("No result yet");
    await expect(part("moves")).toHaveText(moves);
  });
}

test("a hard 4×4 gets its proved shortest solution, and moves left stay exact", async ({
  page,
}) => {
  const { part, click } = await openGame(page, "?board=12+15+5+1/11+9+2+13/0+10+8+6/14+7+4+3");
  await expect(part("left")).toHaveText("exactly 58");
  await press(page, "ArrowLeft ArrowLeft ArrowUp ArrowDown ArrowRight ArrowRight");
  await expect(part("left")).toHaveText("exactly 58");
  await press(page, "ArrowUp ArrowLeft ArrowLeft ArrowLeft");
  await expect(part("left")).toHaveText(/exactly (5[468]|6[02])/);
  expect(page.workers()).toHaveLength(1);
  await click("Reset");
  await click("Show solution");
  await expect(part("method")).toHaveText("A shortest solution: 58 moves.");
});

test("a 5×5 out of reach gets a good solution and a bound, and can be canceled", async ({
  page,
}) => {
  const { part, click } = await openGame(page, "?size=5x5&level=hard");
  await click("Show solution");
  await expect(part("method")).toHaveText(/^The best found: \d+ moves\. Looking .* at least \d+…$/);
  await click("Cancel search");
  await expect(part("method")).toHaveText(/The shortest is not proved: it has at least \d+\.$/);
  await expect(page.getByRole("radio", { name: "Best found" })).toBeChecked();
  const tiles = await part("board").locator("svg").getAttribute("data-tiles");
  await page.getByRole("link", { name: "Look for a proof" }).click();
  await expect(page.locator("#proof .board")).toHaveAttribute("data-tiles", tiles!);
});

test("undo, redo and the history move through the game, which survives a reload", async ({
  page,
}) => {
  const { part, click, expectBoard } = await openGame(page, "?board=412503");
  await press(page, "ArrowRight ArrowDown ArrowLeft");
  await expect(part("history").locator("li")).toHaveText([
    "Start",
    "1. 5 right (0 5)",
    "2. 4 down (0 4)",
    "3. 1 left (0 1)",
  ]);
  await click("Undo");
  await expectBoard("012453");
  await part("history").getByText("5 right").click();
  await openGame(page);
  await expectBoard("412053");
  await click("Redo");
  await expectBoard("012453");

  await openGame(page, "?board=1203");
  await press(page, "u p h");
  await openGame(page);
  await expectBoard("012453");
});

testWithClock(
  "the clock starts at the first move, and stops for a pause or a hidden tab",
  async ({ page }) => {
    await page.clock.install({ time: 0 });
    const { part, click } = await openGame(page, "?board=450123");
    await page.clock.pauseAt(600_000);
    const after = async (seconds: number, time: string) => {
      await page.clock.runFor(seconds * 1000 + 200);
      await expect(part("time")).toHaveText(time);
    };
    const hide = (hidden: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await after(5, "0:00");
    await press(page, "ArrowUp");
    await after(3, "0:03");
    await click("Pause");
    await after(9, "0:03");
    await click("Resume");
    await hide(true);
    await after(9, "0:03");
    await hide(false);
    await after(2, "0:05");
  },
);

test("a solution steps, plays, and hands the board back", async ({ page }) => {
  const { part, click, expectBoard } = await openGame(page, "?board=704562381");
  await click("Show solution");
  await expect(part("method")).toHaveText("A shortest solution: 25 moves.");
  await page.getByRole("radio", { name: "By hand" }).check();
  await expect(part("method")).toContainText("The by-hand solution");
  await page.getByRole("radio", { name: "Shortest" }).check();
  for (const name of ["Next", "Next", "Next", "Previous"]) await click(name);
  await expect(part("counter")).toHaveText("2 of 25");
  await click("Stop");
  await expect(part("moves")).toHaveText("2");
  await expect(part("left")).toHaveText("exactly 23");

  await openGame(page, "?board=412503");
  await click("Show solution");
  await expect(part("method")).toContainText("A shortest");
  await click("Play");
  await expectBoard("123450");
});

test("a new game takes its shape, level and goal, and has a link", async ({ page, context }) => {
  const { part, click } = await openGame(page);
  await expect(part("board").locator("[data-tile]")).toHaveCount(15);
  for (const [label, value] of [
    ["Rows", "10"],
    ["Columns", "7"],
    ["Level", "hard"],
    ["Goal", "spiral"],
  ]) {
    await part("setup").getByLabel(label).selectOption(value);
  }
  await click("New game");
  await expect(part("board").locator("[data-tile]")).toHaveCount(69);
  await expect(part("left")).toContainText("at least");
  await click("Show solution");
  await expect(part("method")).toContainText("it has at least");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await click("Copy link");
  const [tiles, cycles] = [
    await part("board").locator("svg").getAttribute("data-tiles"),
    await part("cycles").innerText(),
  ];
  const link = await page.evaluate(() => (localStorage.clear(), navigator.clipboard.readText()));
  await (await openGame(page, new URL(link).search)).expectBoard(tiles!);
  await expect(part("cycles")).toHaveText(cycles);
});

test("the editor explains an impossible board, and mends it", async ({ page }) => {
  const { part, click, tile, expectBoard } = await openGame(page, "?board=412503");
  await click("Edit");
  await click("14-15 puzzle");
  await expect(part("verdict")).toContainText("Unsolvable. The width is even");
  await click("Swap 14 and 15 to mend it");
  await expect(part("verdict")).toHaveAttribute("data-verdict", "solvable");
  await part("edit-board").fill("123440");
  await click("Play this board");
  await expect(part("edit-message")).toHaveText("4 appears twice and 5 is missing.");
  await click("Cancel");
  await expectBoard("412503");
  await click("Edit");
  await tile(4).dragTo(tile(3));
  await tile(1).click();
  await tile(2).click();
  await click("Play this board");
  await expectBoard("321504");
  await expect(page).toHaveURL(/board=321504/);
});

test("the editor's verdict never stands under the text of another board", async ({ page }) => {
  const { part, click } = await openGame(page, "?board=412503");
  await click("Edit");
  for (const [field, text, ruling] of [
    ["edit-board", "123540", "Unsolvable."],
    ["edit-goal", "123540", "Solvable."],
    ["edit-board", "123440", "Not checked."],
  ]) {
    await part(field).fill(text);
    await expect(part("ruling")).toHaveText("Not checked.");
    await expect(part("mend")).toBeHidden();
    await click("Set");
    await expect(part("ruling")).toHaveText(ruling);
  }
});

test("after a click on an option or the history, the arrows move tiles", async ({ page }) => {
  const { part, click, expectBoard } = await openGame(page, "?board=412503");
  const byHand = page.getByRole("radio", { name: "By-hand way" });
  await click("Get hint");
  await byHand.click();
  await press(page, "ArrowRight ArrowDown");
  await expectBoard("012453");
  await expect(byHand).toBeChecked();
  await part("history").getByText("Start").click();
  await press(page, "ArrowDown");
  await expectBoard("402513");

  await byHand.focus();
  await press(page, "ArrowLeft ArrowRight");
  await expect(byHand).toBeFocused();
  await expectBoard("402513");
});

test("a solver or a script that fails to load says so, and can be tried again", async ({
  page,
  problems,
}) => {
  const link = "?board=1+2+3+4/5+6+7+8/9+10+11+12/0+13+14+15";
  await page.route("**/Game.astro*", (route) => route.abort(), { times: 1 });
  await page.route("**/game-worker*", (route) => route.abort());
  await page.goto(`play/${link}`);
  const { part, click } = gameOn(page);
  await expect(page.locator(".script-failure")).toBeVisible();
  await click("Try again");
  await expect(part("solver-failure")).toContainText("could not run");
  await page.unrouteAll();
  await click("Try again");
  await expect(part("left")).toHaveText("exactly 3");
  await expect(part("solver-failure")).toBeHidden();
  problems.length = 0;
});

test("a bad link names its cause", async ({ page }) => {
  const { part } = await openGame(page, "?size=11x11");
  await expect(part("notice")).toContainText("2×2 to 10×10, not 11×11");
});

for (const stored of ["{oops", '{"version":99,"games":[]}', '{"version":1,"moves":5}', "null"]) {
  test(`the stored data ${stored} is kept, and saving goes on beside it`, async ({ page }) => {
    await page.goto("404.html");
    await page.evaluate(
      (text) => ["game", "bests"].forEach((key) => localStorage.setItem(`tilegraph.${key}`, text)),
      stored,
    );
    const { part } = await openGame(page, "?board=412503");
    await expect(part("notice")).toContainText("left untouched");
    await press(page, SOLUTION);
    await openGame(page);
    await expect(part("message")).toHaveText(WON);
    expect(
      await page.evaluate(() =>
        ["game", "bests"].map((key) => localStorage.getItem(`tilegraph.${key}`)),
      ),
    ).toEqual([stored, stored]);
  });
}

for (const [state, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  forbidden:
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
})) {
  test(`the game plays on when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(script);
    const { part } = await openGame(page, "?board=412503");
    await press(page, SOLUTION);
    await expect(part("message")).toHaveText(WON);
    await expect(part("notice")).toContainText("nothing will be saved");
  });
}
