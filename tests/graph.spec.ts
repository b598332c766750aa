import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { awake, expect, open, press, test } from "./support/site";

async function centerOf(target: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

const node = (page: Page, name: string) => page.locator(`.disc[data-ref="${name}"]`);

test("graph: a drawing made by mouse writes its text, and opens in the lab", async ({ page }) => {
  const { part, button } = await open(page, "figures/graph/?graph=empty");
  const [[x, y], goal] = [await centerOf(node(page, "S")), await centerOf(node(page, "G"))];
  await page.mouse.click(x, y);
  await drag(page, await centerOf(page.locator(".handle")), [x + 80, y - 90]);
  await part("cost").fill("2.5");
  await page.mouse.click(...(await centerOf(node(page, "A"))));
  await part("name").fill("<i>Inn</i>");
  await part("h").fill("9");
  await drag(page, await centerOf(page.locator(".handle")), goal);
  await expect(part("source")).toHaveValue(/S -> "<i>Inn<\/i>" 2.5\n"<i>Inn<\/i>" -> G 1\nh.* = 9/);
  await expect(part("narration")).toContainText("costs 3.5");
  await expect(part("verdict")).toContainText("too high at <i>Inn</i>");

  await drag(page, await centerOf(node(page, "G")), [goal[0] - 40, y + 100]);
  expect((await centerOf(node(page, "G")))[1]).toBeCloseTo(y + 100, -1);
  expect(await centerOf(node(page, "S"))).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
  await button("Undo").click();
  await expect(part("source")).toHaveValue(/at\(G\) = 100, 30/);

  await part("lab").click();
  await expect(page).toHaveURL(/\/tilegraph\/lab\//);
  await expect((await awake(page)).figure.locator(".standings")).toContainText("3.5");
});

test("graph: keys alone add, join, move and delete", async ({ page }) => {
  const { part } = await open(page, "figures/graph/?graph=empty");
  await part("graph").focus();
  await press(page, "n ArrowUp 4 Enter");
  await part("link").selectOption("G");
  await press(page, "7 Enter");
  await expect(part("source")).toHaveValue(/A -> G 7\nh\(A\) = 4/);
  await press(page, "- 5 Enter");
  await expect(part("hint")).toContainText("0 or more");
  await part("cost").fill("7");
  await press(page, "Enter Delete");
  await expect(part("source")).not.toHaveValue(/->/);
  await press(page, "Control+z");
  await expect(part("source")).toHaveValue(/A -> G 7/);
  await press(page, "Enter Enter Delete");
  await expect(part("hint")).toContainText("“G” is the only goal");
});

test("graph: a mistake names its line and loses nothing; files, links and exports", async ({
  page,
}) => {
  const { figure, part, button } = await open(page, "figures/graph/");
  const text = "# mine\nstart: S\ngoal: G\nS -> G 2";
  await part("source").fill(text);
  await expect(figure.locator(".disc")).toHaveCount(2);
  await part("source").fill(`${text}\nS -> A -3`);
  await expect(part("mistake")).toContainText(/Line 5: .*negative/);
  await figure.getByRole("combobox", { name: "Search" }).selectOption("ucs");
  await expect(part("source")).toHaveValue(/A -3$/);

  const buffer = Buffer.from("digraph { X -> Y [label=4]; Y -> Z }");
  await part("file").setInputFiles({ name: "roads.dot", mimeType: "text/plain", buffer });
  await expect(part("narration")).toContainText("costs 5");
  await expect(part("remark")).toContainText("No start was named");
  await button("Undo").click();
  await expect(part("source")).toHaveValue(/A -3$/);

  await expect(page).toHaveURL(/Y.*search=ucs/);
  await page.reload();
  await awake(page);
  await part("share").locator("summary").click();
  const saving = page.waitForEvent("download");
  await button("Table as Markdown").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("| 2 | Y (4) | Z (5) |");
});

test("maze: paint, a dragged goal and keys are followed at once", async ({ page }) => {
  const { figure, part, choose, button } = await open(page, "figures/maze/?maze=S...G/...../.....");
  const [[x, y], [right]] = await Promise.all(
    ["start", "goal"].map((name) => centerOf(figure.locator(`circle[data-name="${name}"]`))),
  );
  const cell = (row, column): [number, number] => [
    x + (column * (right - x)) / 4,
    y + (row * (right - x)) / 4,
  ];
  await drag(page, cell(0, 1), cell(1, 1));
  await choose("Mud");
  await page.mouse.click(...cell(2, 1));
  await drag(page, cell(0, 4), cell(2, 4));
  await expect(part("source")).toHaveValue("S#...\n.#...\n.5..G");
  await expect(part("narration")).toContainText("6 steps that costs 10");
  await press(page, "Enter ArrowDown w");
  await expect(part("narration")).toContainText("no path");
  await button("Undo").click();
  await expect(part("narration")).toContainText("costs 10");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("graph: a finger joins nodes by taps, and drags one without scrolling", async ({ page }) => {
    const { part } = await open(page, "figures/graph/?graph=overestimate");
    await node(page, "A").tap();
    await page.touchscreen.tap(...(await centerOf(page.locator(".handle"))));
    await node(page, "B").tap();
    await expect(part("source")).toHaveValue(/A -> B 1/);

    const [x, y] = await centerOf(node(page, "B"));
    const touch = await page.context().newCDPSession(page);
    for (const [step, type] of ["Start", "Move", "Move", "Move", "End"].entries()) {
      const touchPoints = type === "End" ? [] : [{ x, y: y - 20 * step }];
      await touch.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    }
    await expect(part("source")).not.toHaveValue(/at\(B\) = 50, 50/);
    expect((await centerOf(node(page, "B")))[1]).toBeCloseTo(y - 60, -1);
  });
});
