import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { write } from "./support/cell";
import { awake, expect, open, press, test, testWithClock } from "./support/site";
import { DEEP_PYTHON, DEEP_TYPESCRIPT, JAVASCRIPT, PYTHON } from "./support/solutions";

/** A page starts Python only once, so the cases of one test share that start. */
async function runAgain(page: Page, code: string) {
  const figure = await awake(page);
  await write(page, code);
  await figure.button("Run").click();
  await expect(figure.button("Run")).toBeVisible({ timeout: 120_000 });
  await expect(figure.part("narration")).toHaveText(/pass|[Ss]topped/);
  return figure;
}

async function run(page: Page, language: string, code: string) {
  await page.goto(`practice/code/?language=${language}`);
  return runAgain(page, code);
}

for (const [language, codes] of Object.entries({
  python: [PYTHON, readFileSync("content/listings/sliding_puzzle.py", "utf8"), DEEP_PYTHON],
  javascript: [`new Queue().enqueue(new MinPriorityQueue());\n${JAVASCRIPT}`, DEEP_TYPESCRIPT],
})) {
  test(`right code in ${language} passes, and outlives a reload`, async ({ page }) => {
    const { figure, part } = await open(page, `practice/code/?language=${language}`);
    for (const code of codes) {
      await runAgain(page, code);
      await expect(part("score")).toHaveText("All 720 boards pass.");
      await expect(figure.locator('[data-status="passed"]')).toHaveCount(720);
    }
    await page.reload();
    await awake(page);
    await expect(page.locator(".source:visible")).toHaveText(codes.at(-1)!);
    await expect(part("score")).toHaveText("Not judged yet");
  });
}

test("a bug is named, drawn on the graph, and linked to its trace", async ({ page }) => {
  const code = PYTHON.replace("2: (1, 5), 3: (0, 4)", "2: (1, 3, 5), 3: (0, 2, 4)");
  const { figure, part } = await run(page, "python", code);
  await expect(part("cause")).toContainText("cells 2 and 3");
  const passed = parseInt(await part("score").innerText());
  await expect(figure.locator('[data-status="failed"]')).toHaveCount(720 - passed);
  await expect(part("lesson")).toHaveAttribute("href", /pitfalls\/#wrap$/);
  const simplest = await part("board").locator("svg").getAttribute("data-tiles");
  await figure.locator('[data-board="123405"]').click({ force: true });
  await expect(part("reply")).toHaveText("Your code returned 1, which is right.");
  await figure.locator(`[data-board="${simplest}"]`).click({ force: true });
  await part("trace").click();
  await expect(page.locator("tbody tr").first()).toContainText(simplest!);
});

for (const [language, code] of [
  ["python", PYTHON.replace("seen.add(tuple(copy))", "pass")],
  ["javascript", JAVASCRIPT.replace("if (!depths.has(next))", "depths.delete(next);")],
]) {
  test(`a search with no memory is stopped in ${language}`, async ({ page }) => {
    const { part } = await run(page, language, code);
    await expect(part("case")).toContainText(/Stopped on 123540.*The code (ran for|used up)/s);
    await expect(part("cause")).toContainText(/Several causes fit.*visited/);
  });
}

test("each fault of Python ends in a message, and leaves nothing to the next run", async ({
  page,
}) => {
  const { figure, part } = await open(page, "practice/code/?language=python");
  for (const [body, message] of [
    ["while True: pass", /Line 2: .*endless loop/],
    ["return [bytearray(10 ** 6) for _ in count()]", /Line 2: .*128 MB/],
    ["return slidingPuzzle(board)", /Line 2: .*too deep/],
    ["return 1 +", /Line 2: SyntaxError/],
    ["return '<b>'", /returned the text "<b>"/],
    ["open('notes', 'w')", /Line 2: OSError.*Read-only/],
  ] as const) {
    await runAgain(page, `def slidingPuzzle(board):\n    ${body}`);
    await expect(figure.locator(".account")).toContainText(message);
    await expect(page.locator(".source:visible")).toContainText(body);
    // Only the worker that started Python is left.
    await expect(page.locator("iframe")).toHaveCount(1);
    await expect.poll(() => page.workers().length).toBe(1);
  }

  const prints = [];
  for (const mark of [1, 2]) {
    const leave = `print(hasattr(math, "mark"), random.random())\nmath.mark = ${mark}`;
    await runAgain(page, `${leave}\ndef slidingPuzzle(board): return 0`);
    prints.push(await part("printed").innerText());
  }
  expect(prints.join()).toMatch(/^False 0\.\d+\s*,False 0\.\d+\s*$/);
  expect(prints[0]).not.toBe(prints[1]);
});

for (const [end, message] of [
  ["return 1 + slidingPuzzle(board);", /too deep/],
  ["board.a.b;", /Line 3: TypeError/],
  ["for (;;);", /Stopped on 123405.*3 seconds/s],
] as const) {
  test(`${end} ends in a message in the browser's engine too`, async ({ page }) => {
    const code = `const down = (n) => n && 1 + down(n - 1);
      function slidingPuzzle(board) { console.log("deep", down(2000));
      if (board.join() === "1,2,3,4,0,5") ${end}
      return 0; }`;
    const { figure, part } = await run(page, "javascript", code);
    await figure.locator('[data-board="123405"]').click({ force: true });
    await expect(figure.locator(".account")).toContainText(message);
    await expect(part("printed")).toContainText("deep 2000");
    await expect(page.locator("iframe")).toHaveCount(0);
  });
}

test("code that is slow in QuickJS is finished by the browser's engine", async ({ page }) => {
  // Stands in for heavy work: QuickJS has an InternalError, and Chromium has none.
  const wait =
    "for (const end = Date.now() + 150; globalThis.InternalError && Date.now() < end; );";
  const { part } = await run(page, "javascript", JAVASCRIPT.replace("{", `{ ${wait}`));
  await expect(part("score")).toHaveText("All 720 boards pass.");
});

testWithClock("the boards answered before the time is up keep their marks", async ({ page }) => {
  await page.clock.install();
  const { figure, part, button } = await open(page, "practice/code/?language=javascript");
  const slow =
    "let calls = 0;\nconst wait = () => { if (++calls === 31) console.log('slow');\nfor (const end = Date.now() + 500; calls > 30 && Date.now() < end; ); };";
  await write(page, `${slow}\n${JAVASCRIPT.replace("{", "{ wait();")}`);
  await button("Run").click();
  await expect(part("printed")).toHaveText("slow");
  // In strides too short to pass for a call that hangs.
  while (await button("Stop").isVisible()) {
    await page.clock.fastForward(5000);
    const share = await figure
      .locator("progress:visible")
      .evaluateAll((all) => all.map((one) => (one as HTMLProgressElement).value));
    if (share.length > 0)
      await expect(figure.locator(`progress[value="${share[0]}"]:visible`)).toHaveCount(0);
  }
  await expect(part("fault")).toContainText("more than 90 seconds");
  const passed = await figure.locator('[data-status="passed"]').count();
  expect(passed).toBeGreaterThanOrEqual(30);
  await expect(part("score")).toHaveText(
    `Stopped after board ${passed} of 720, with ${passed} passed.`,
  );
});

test("marks are out of date while the code differs, and no library loads unasked", async ({
  page,
  context,
}) => {
  const loaded: string[] = [];
  context.on("request", (request) => loaded.push(request.url()));
  const { part } = await run(page, "javascript", JAVASCRIPT);
  expect(loaded.join()).toMatch(/wasm/);
  expect(loaded.join()).not.toMatch(/typescript|lodash|structure/);
  await page.locator(".cm-content").press("x");
  await expect(part("score")).toContainText("Out of date");
  await page.keyboard.press("Backspace");
  await expect(part("score")).toHaveText("All 720 boards pass.");
});

test("on a phone, the rest of a wrapped line stands further in than its start", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "practice/code/?language=python");
  await write(page, `if True:\n        words = [${"0, ".repeat(20)}]`);
  const [start, rest] = await page
    .locator(".cm-line")
    .nth(1)
    .evaluate((line) => {
      const tokens = [...line.children].map((token) => token.getBoundingClientRect());
      return [tokens[0].left, tokens.find(({ top }) => top > tokens[0].top).left];
    });
  expect(rest).toBeGreaterThan(start);
});

test("on a phone, the first tap on a listing puts the caret where the finger is", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { figure } = await open(page, "lessons/trace/", "#edit");
  const word = figure.locator(".source:visible").getByText("popleft");
  const middle = await word.evaluate((token) => {
    const range = new Range();
    const text = [...token.childNodes].find(({ data }) => data?.includes("popleft"));
    range.setStart(text, text.data.indexOf("left"));
    const { left, top, height } = range.getBoundingClientRect();
    return { x: left, y: top + height / 2 };
  });
  await page.mouse.click(middle.x, middle.y);
  await expect(figure.locator(".cm-content")).toBeFocused();
  await press(page, "Delete Delete Delete Delete");
  const line = figure.locator(".cm-line", { hasText: "state, moves = queue.pop()" });
  const { y, height } = await line.boundingBox();
  expect(Math.abs(y + height / 2 - middle.y)).toBeLessThan(4);
});

test("Python loads only on Run, and what it prints is capped", async ({ page, context }) => {
  const loaded: string[] = [];
  context.on("request", (request) => loaded.push(request.url()));
  const { part, button } = await open(page, "practice/code/");
  await write(page, "def slidingPuzzle(board):\n    print(board, end=';')");
  expect(loaded.join()).not.toMatch(/pyodide|python[-_](worker|stdlib)/);
  await button("Run").click();
  await expect(part("narration")).toContainText("Loading Python");
  await button("Stop").click();
  await button("Run").click();
  await expect(part("printed")).toHaveText(/^\[\[1, 2, 3\], \[4, 5, 0\]\];.*left out\.$/s, {
    timeout: 100_000,
  });
});

test("Python's worker has no storage, no page and no network", async ({ page, site, problems }) => {
  const { button } = await open(page, "practice/code/");
  await write(page, "import time\ndef slidingPuzzle(board):\n    time.sleep(0.01)");
  // Hold the frame open past the end of the run, and look at what surrounds the interpreter.
  await page.evaluate(() => (HTMLIFrameElement.prototype.remove = () => {}));
  await button("Run").click();
  // The first worker only starts Python.
  await expect.poll(() => page.workers().length).toBe(2);
  const worker = page.workers()[1];
  const reach = await worker.evaluate(async (url) => {
    const attempts = {
      storage: () => indexedDB.databases(),
      page: () => document,
      module: () => import(url),
      request() {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
      },
    };
    const reached = [];
    for (const [name, attempt] of Object.entries(attempts))
      await (async () => attempt())().then(
        () => reached.push(name),
        () => {},
      );
    return { origin, reached };
  }, `${site}sw.js`);
  expect(reach).toEqual({ origin: "null", reached: [] });
  // A request that left the frame would be refused for its origin, and not by the policy.
  expect(problems.splice(0).filter((problem) => !/Content Security Policy/.test(problem))).toEqual(
    [],
  );
});
