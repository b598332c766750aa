import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { listing } from "../listings";
import { evaluate } from "./evaluate";
import { javascriptInterpreter } from "./javascript/interpreter";
import { pythonInterpreter } from "./python/interpreter";

const INTERPRETERS = {
  python: pythonInterpreter(await loadPyodide()),
  javascript: javascriptInterpreter(),
};

async function run(language, code, ...above) {
  let printed = "";
  const output = await evaluate(
    INTERPRETERS[language],
    {
      language,
      code,
      above: above.map((one, index) => ({ name: `Cell ${index + 1}`, code: one })),
    },
    { write: (text) => (printed += text), progress() {}, deliver() {} },
  );
  return { ...output, printed };
}
const python = (...codes) => run("python", ...codes);
const javascript = (...codes) => run("javascript", ...codes);

describe.each([
  [
    "python",
    {
      astar: 'algorithm="astar"',
      print: "print",
      file: "jugs.py",
      endless: "start = 1\nsuccessors = lambda n: [n + 1, 2 * n]\nis_goal = lambda n: n == 100",
    },
  ],
  [
    "javascript",
    {
      astar: '{ algorithm: "astar" }',
      print: "console.log",
      file: "jugs.js",
      endless: "const start = 1, successors = (n) => [n + 1, 2 * n], isGoal = (n) => n === 100;",
    },
  ],
])("a cell in %s", (language, { astar, print, file, endless }) => {
  const cell = (...codes) => run(language, ...codes);

  test("shows what it prints, and its last line", async () => {
    expect(await cell(`${print}("a")\n6 * 7`)).toEqual({ text: "42", printed: "a\n" });
  });

  test.each(['"412503"', "[[4, 1, 2], [5, 0, 3]]", "[4, 1, 2, 5, 0, 3]"])(
    "draws the board %s",
    async (code) => {
      expect((await cell(code)).boards).toEqual(["412503"]);
    },
  );

  test("draws a solution as a path, and a named algorithm as a search", async () => {
    const path = ["412503", "412053", "012453", "102453", "120453", "123450"];
    expect((await cell('solve("412503")')).boards).toEqual(path);
    expect((await cell('solve("412503").path')).boards).toEqual(path);
    const [{ length, seen, trace }] = (await cell(`solve("412503", ${astar})`)).searches;
    expect(length).toBe(5);
    expect(trace.ending.path.map((state) => seen.labels[seen.states.indexOf(state)])).toEqual(path);
  });

  test("passes on the solver's message, with the line", async () => {
    await expect(cell('1\nsolve("412553")')).rejects.toMatchObject({
      message: expect.stringMatching(/^5 appears twice/),
      line: 2,
    });
  });

  test("sees the cells above it, drops their output, and names one that fails", async () => {
    expect(await cell("x + 1", `x = 2\n${print}(x)`)).toEqual({ text: "3", printed: "" });
    await expect(cell("1", "2", "3\nmissing()")).rejects.toThrow(/^Cell 2, line 2: /);
    await expect(cell("1\n2\nmissing()", "2\n3")).rejects.toMatchObject({ line: 3 });
  });

  test("finds the 16 states of the jugs, each with a jug that is full or empty", async () => {
    const { labels, goals } = (await cell(listing(file))).space;
    const pairs = [0, 1, 2, 3].flatMap((a) => [0, 1, 2, 3, 4, 5].map((b) => [a, b]));
    const rim = pairs.filter(([a, b]) => a % 3 === 0 || b % 5 === 0).map((pair) => pair.join(", "));
    expect(labels.map((label) => label.slice(1, -1)).sort()).toEqual(rim);
    expect(goals).toHaveLength(2);
  });

  test("searches an endless puzzle, and stops the searches that wander", async () => {
    const { space, size, searches } = await cell(endless);
    expect([space, size]).toEqual([undefined, "More than 5,000 states are in reach"]);
    const lengths = Object.fromEntries(
      searches.map(({ algorithm, length }) => [algorithm, length]),
    );
    // 100 is 1100100 in binary: six doublings, and two more ones.
    expect(lengths).toMatchObject({ bfs: 8, ucs: 8, iddfs: 8 });
    for (const { length, limit } of searches) expect(length ?? limit).toBeDefined();
  });
});

test.each([5000, 5001])("a line of %i states is drawn whole only up to 5,000", async (count) => {
  const { space, searches } = await javascript(
    `const start = 1, successors = (n) => (n < ${count} ? [n + 1] : []), isGoal = (n) => n === ${count};`,
  );
  expect(space?.labels.length ?? searches[0].length).toBe(5000);
  expect(space === undefined).toBe(count > 5000);
});

test("equal states are one, in whatever order their parts were added", async () => {
  const sets = await python(
    "start = set()\nsuccessors = lambda s: [s | {x} for x in 'abc']\nis_goal = lambda s: False",
  );
  const objects = await javascript(
    "const start = {}, successors = (s) => [...'abc'].map((x) => ({ ...s, [x]: 1 })), isGoal = () => false",
  );
  expect([sets, objects].map(({ space }) => space.labels.length)).toEqual([8, 8]);
});

test.each([
  ["def successors(s): pass", /gave None.*The state was \[0\]/],
  ["def successors(s): return [([1], 5)]", /Give the states alone/],
  ["def successors(s):\n    s[0] = 1\n    return [s]", /changed in place/],
  ["def successors(s): return [[1 / s[0]]]", /ZeroDivisionError.*The state was \[0\]/],
  ["def successors(s): return []\ndef h(s): return -1", /h gave -1/],
  ["def successors(s): return ([n] for n in count())", /at most 10,000 successors/],
])("a mistake in a puzzle is named: %s", async (code, message) => {
  await expect(python(`start = [0]\nis_goal = lambda s: False\n${code}`)).rejects.toThrow(message);
});

test("half a puzzle says what is missing", async () => {
  expect((await python("def successors(s): return []")).text).toMatch(
    /define start and is_goal too/,
  );
});

test("a second puzzle does not inherit the first one's h, and a later h joins its puzzle", async () => {
  expect((await python(listing("jugs.py"), listing("hanoi.py"))).space.h).toBeUndefined();
  const { space } = await python("def h(state): return 9", listing("jugs.py"));
  expect(space.tooHigh).toEqual({ state: 0, left: 6 });
});

test.each([
  ["(14 - n) / 3", "min(14, n + 3)", "1", "consistent"],
  ["(14 - n) * 2 ** 0.5", "min(14, n + 1)", "2 ** 0.5", "consistent"],
  ["(14 - n) * 1.000001", "min(14, n + 1)", "1", undefined],
])("rounding is not held against h = %s", async (h, next, cost, verdict) => {
  const { space } = await python(
    `start = 0\nis_goal = lambda n: n == 14\nsuccessors = lambda n: [${next}]\nh = lambda n: ${h}\ncost = lambda a, b: ${cost}`,
  );
  expect(space.hIs).toBe(verdict);
});

test("search gives the reader's own states, and can be drawn", async () => {
  const call = "search(1, lambda n: [n + 1, 2 * n], lambda n: n == 10)";
  expect((await python(`${call}.path`)).text).toBe("[1, 2, 4, 5, 10]");
  expect((await python(call)).searches[0].length).toBe(4);
});
