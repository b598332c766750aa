import { awake, expect, open, press, test, testWithClock } from "./support/site";

const SLOW_SPRINT = "figures/sprint/?board=12+15+5+1/11+9+2+13/0+10+8+6/14+7+4+3";

/** Forgets the browser's own reports of requests that a test has blocked. */
function expectOnlyBlocked(problems: string[]) {
  expect(problems.splice(0).filter((problem) => !problem.includes("ERR_FAILED"))).toEqual([]);
}

/** Counts, in `held()`, the workers, observed elements, intervals and listeners of the page. */
function countHeld() {
  const [workers, observers, intervals] = [new Set(), new Map(), new Set()];
  const listeners = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workers.add(this);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
  window.ResizeObserver = class extends ResizeObserver {
    observe(target) {
      observers.set(this, target);
      super.observe(target);
    }
    disconnect() {
      observers.delete(this);
      super.disconnect();
    }
  };
  const { setInterval: start, clearInterval: stop } = window;
  window.setInterval = (...args) => {
    const id = start(...args);
    intervals.add(id);
    return id;
  };
  window.clearInterval = (id) => (intervals.delete(id), stop(id));
  const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const isOutside =
      target === window || target === document || target.constructor === EventTarget;
    // Those of the page itself, and of the test runner, do not belong to a figure.
    const isOurs = /_astro/.test(new Error().stack) && type !== "load";
    if (isOutside && isOurs) listeners.push({ type, listener, signal: options?.signal });
    add.call(target, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    for (const one of listeners) one.isRemoved ||= one.type === type && one.listener === listener;
    remove.call(this ?? window, type, listener, options);
  };
  window.held = () => ({
    workers: workers.size,
    observers: observers.size,
    intervals: intervals.size,
    listeners: listeners
      .filter((one) => !one.isRemoved && !one.signal?.aborted)
      .map((one) => one.type),
  });
}

const NOTHING = { workers: 0, observers: 0, intervals: 0, listeners: [] };
const held = (page) => page.evaluate("held()");
const takeOut = (page) =>
  page.evaluate(() => {
    window.taken = document.querySelector("tile-figure");
    window.home = window.taken.parentElement;
    window.taken.remove();
  });
const putBack = (page) => page.evaluate("home.prepend(taken)");

test.describe("a figure that leaves the page", () => {
  test.beforeEach(({ page }) => page.addInitScript(countHeld));

  for (const path of [
    "bfs/?board=450123&step=last",
    "parity/",
    "lab/",
    "exercise/",
    "heuristic/",
  ]) {
    test(`${path} holds nothing, and as much as before once it is back`, async ({ page }) => {
      await open(page, `figures/${path}`);
      const before = await held(page);
      expect(before.listeners).not.toEqual([]);
      await takeOut(page);
      expect(await held(page)).toEqual(NOTHING);
      await putBack(page);
      const after = await held(page);
      expect(after.listeners.sort()).toEqual(before.listeners.sort());
      expect(after.observers).toBe(before.observers);
    });
  }

  test("stops playing, and steps once a press when it is back", async ({ page }) => {
    const { button, expectStep } = await open(page, "figures/bfs/?board=450123");
    await button("Play").click();
    await takeOut(page);
    await putBack(page);
    await expect(button("Play")).toBeVisible();
    await press(page, "Home ArrowRight");
    await expectStep(1);
  });

  test("stops a reader's code, and keeps the editor's text and history", async ({ page }) => {
    const { figure, button } = await open(page, "figures/heuristic/");
    await figure.locator('[data-part="source"] pre:visible').click();
    const editor = figure.locator(".cm-content");
    await expect(editor).toBeFocused();
    await press(page, "ControlOrMeta+End");
    await page.keyboard.insertText("for (;;);");
    await button("Run").click();
    await takeOut(page);
    expect(await held(page)).toEqual(NOTHING);
    await putBack(page);
    await expect(button("Run")).toBeVisible();
    await expect(editor).toContainText("for (;;);");
    await editor.press("ControlOrMeta+z");
    await expect(editor).not.toContainText("for (;;);");
  });

  test("ends its workers, and searches again when it is back", async ({ page }) => {
    await page.goto(SLOW_SPRINT);
    await expect.poll(async () => (await held(page)).workers).toBe(3);
    await takeOut(page);
    expect(await held(page)).toEqual(NOTHING);
    await putBack(page);
    expect((await held(page)).workers).toBe(3);
    await expect(page.locator('[data-part="lanes"]')).toContainText(/\d expanded/);
  });
});

test("a figure whose script fails says so, and can be tried again", async ({ page, problems }) => {
  await page.route("**/figure.*.js", (route) => route.abort());
  await page.goto("figures/bfs/?board=450123&step=3");
  await expect(page.locator(".message")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("tile-figure")).toHaveAttribute("data-step", "3");
  await expect(page.locator(".message")).toBeEmpty();
  expectOnlyBlocked(problems);
});

test("a page whose own script fails says so, and can be tried again", async ({
  page,
  problems,
}) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("figures/bfs/");
  await expect(page.getByText("Part of this page did not load")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("tile-figure")).toHaveAttribute("data-awake");
  expectOnlyBlocked(problems);
});

for (const [fault, body, cause] of [
  ["does not load", undefined, "did not load"],
  ["throws", "onmessage = () => { throw new Error('Out of tiles') }", "Out of tiles"],
]) {
  test(`a worker that ${fault} names the cause, and can be tried again`, async ({
    page,
    problems,
  }) => {
    await page.route("**/job-worker*", (route) =>
      body ? route.fulfill({ body, contentType: "text/javascript" }) : route.abort(),
    );
    const { part, button } = await open(page, "figures/race/?board=123867405&step=last");
    await expect(part("message")).toContainText(cause);
    await expect(part("narration")).toHaveText("The search did not finish.");
    await page.unrouteAll();
    await button("Try again").click();
    await expect(part("narration")).toContainText("All four find");
    await expect(part("message")).toBeEmpty();
    await expect(button("Try again")).toBeHidden();
    expectOnlyBlocked(problems);
  });
}

test("the clicker passes a figure whose script fails", async ({ page, problems }) => {
  await page.route("**/figure.*.js", (route) => route.abort());
  await page.goto("lessons/puzzle/?present=2");
  await expect(page.locator('[data-part="place"]')).toHaveText(/^2 /);
  await press(page, "PageDown");
  await expect(page.locator('[data-part="place"]')).toHaveText(/^3 /);
  expectOnlyBlocked(problems);
});

test.describe("printing", () => {
  const stubPrint = (page) =>
    page.addInitScript(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));

  test("far figures sleep until the browser's own Print, which gets them whole", async ({
    page,
  }) => {
    await page.goto("lessons/fifteen/");
    await awake(page, "#growth");
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(4000);
    const sprint = page.locator("#sprint");
    await expect(sprint).not.toHaveAttribute("data-awake");
    expect(page.workers()).toEqual([]);
    const sentence = await sprint.evaluate((figure) => {
      dispatchEvent(new Event("beforeprint"));
      return figure.querySelector(".narration").textContent;
    });
    expect(sentence).toContain("42 moves");
  });

  test("Ctrl+P waits for the searches", async ({ page }) => {
    await stubPrint(page);
    await page.goto("lessons/heuristics/");
    await press(page, "Control+p");
    await expect(page.locator("html")).toHaveAttribute("data-printing");
    expect(await page.locator("#eight .narration").innerText()).toContain("All four find");
  });

  test("Print goes ahead without a script that fails", async ({ page, problems }) => {
    await stubPrint(page);
    await page.route("**/figure.*.js", (route) => route.abort());
    await page.goto("lessons/bfs/");
    await page.getByRole("button", { name: "Print" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-printing");
    expectOnlyBlocked(problems);
  });

  testWithClock(
    "Print gives up on a silent worker, at once if it is pressed again",
    async ({ page }) => {
      await stubPrint(page);
      await page.clock.install();
      await page.route("**/job-worker*", (route) =>
        route.fulfill({ body: "", contentType: "text/javascript" }),
      );
      await page.goto("lessons/fifteen/");
      const html = page.locator("html");
      for (const giveUp of [
        () => page.locator("#print").click(),
        () => page.clock.fastForward(16_000),
      ]) {
        await page.locator("#print").click();
        await expect(page.locator("#print")).toContainText("Preparing");
        await expect(html).not.toHaveAttribute("data-printing");
        await giveUp();
        await expect(html).toHaveAttribute("data-printing");
        await page.evaluate(() => dispatchEvent(new Event("afterprint")));
      }
    },
  );
});
