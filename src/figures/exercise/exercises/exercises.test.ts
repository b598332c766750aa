import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { exerciseOf } from ".";
import { judge } from "./exercise";
import { BOARD_KINDS } from "../../../practice/exercise-kinds";
import {
  ATTEMPTS,
  firstUnsolved,
  merged,
  readProgress,
  tallyOf,
  without,
  writeProgress,
} from "../../../practice/progress/formats";

const SEEDS = [...Array(150).keys()];
const NEIGHBORS = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4],
  [1, 3, 5],
  [2, 4],
];

const all = (kind) => SEEDS.map((seed) => exerciseOf(kind, seed));
const answersOf = ({ fields }) => Object.fromEntries(fields.map((one) => [one.name, one.answer]));
const reasonFor = (exercise, changes) =>
  judge(exercise, { ...answersOf(exercise), ...changes })?.reason;
const swapped = (state, cell) =>
  state.replace("0", "x").replace(state[cell], "0").replace("x", state[cell]);
const swapsOf = (state) => NEIGHBORS[state.indexOf("0")].map((cell) => swapped(state, cell));
const away = (cell, home, width) =>
  Math.abs((cell % width) - (home % width)) +
  Math.abs(Math.floor(cell / width) - Math.floor(home / width));
const manhattan = (tiles, width) =>
  tiles.reduce((sum, tile, cell) => sum + (tile ? away(cell, tile - 1, width) : 0), 0);
const pairs = (tiles) => tiles.flatMap((a, i) => tiles.slice(i).filter((b) => b < a)).length;

test("a kind and a seed give the same exercise for good", () => {
  const text = Object.keys(BOARD_KINDS).flatMap((kind) =>
    all(kind).map((one) => JSON.stringify([one.start, answersOf(one)])),
  );
  expect(createHash("sha256").update(text.join()).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"694e4123d54e138e"`,
  );
});

test.each(Object.keys(BOARD_KINDS))(
  "%s takes its own answer, and an empty one is no try",
  (kind) => {
    for (const exercise of all(kind)) {
      expect(judge(exercise, answersOf(exercise))).toBeUndefined();
      expect(judge(exercise, {})?.isUnread).toBe(true);
    }
    expect(new Set(all(kind).map(({ start }) => start.tiles.join())).size).toBeGreaterThan(80);
  },
);

describe("the next row", () => {
  test("is the textbook search's", () => {
    for (const exercise of all("trace-row")) {
      const queue = [[exercise.start.tiles.join(""), 0]];
      let row;
      for (let index = 0; index <= exercise.rows.length; index++) {
        const [state, moves] = queue[index];
        const swaps = swapsOf(state);
        const fresh = swaps.filter(
          (one) => one !== "123450" && !queue.some(([seen]) => seen === one),
        );
        queue.push(...fresh.map((one) => [one, moves + 1]));
        const target = swaps.includes("123450") ? "yes" : "no";
        row = {
          state,
          moves: `${moves}`,
          blank: `${state.indexOf("0")}`,
          target,
          swaps: swaps.join(", "),
          enqueued: fresh.join(""),
        };
      }
      expect(judge(exercise, row)).toBeUndefined();
    }
    expect(all("trace-row").some((one) => answersOf(one).target === "yes")).toBe(true);
  });

  test("names each slip", () => {
    for (const exercise of all("trace-row")) {
      const { state, blank, swaps, target } = answersOf(exercise);
      expect(reasonFor(exercise, { state: exercise.rows[0].state })).toMatch(
        /already visited: it has a row/,
      );
      expect(reasonFor(exercise, { blank: `${+blank + 1}` })).toMatch(/from 0/);
      expect(reasonFor(exercise, { swaps: swaps.split(" ").reverse().join() })).toMatch(
        /neighbor table’s order/,
      );
      expect(reasonFor(exercise, { swaps: swaps.slice(7) })).toMatch(/is missing/);
      expect(reasonFor(exercise, { state: "41253" })).toMatch(/“41253” is not a board/);
      if (target === "no")
        expect(reasonFor(exercise, { enqueued: swaps })).toMatch(/already visited/);
      if (blank === "2")
        expect(reasonFor(exercise, { swaps: swapped(state, 3) })).toMatch(/Cells 2 and 3/);
    }
  });
});

test.each(["bfs-next", "astar-next"])("%s can be told from what the tree shows", (kind) => {
  for (const exercise of all(kind)) {
    const { tree } = exercise;
    const f = ({ g, board }) => g + (kind === "astar-next" ? manhattan(board.tiles, 3) : 0);
    const [next, ...rivals] = tree
      .filter(({ turn }) => !turn)
      .sort((a, b) => f(a) - f(b) || b.g - a.g);
    expect(judge(exercise, { next: next.key })).toBeUndefined();
    expect(new Set(tree.map(({ key }) => key)).size).toBe(tree.length);
    for (const { key } of rivals) expect(reasonFor(exercise, { next: key })).toMatch(/depth|Its f/);
    expect(reasonFor(exercise, { next: tree[0].key })).toMatch(/already visited/);
    if (kind === "astar-next") expect([f(rivals[0]), rivals[0].g]).not.toEqual([f(next), next.g]);
  }
});

test("inversions are counted without the blank, and the rule suits the width", () => {
  for (const exercise of all("inversions")) {
    const { tiles, rows, columns } = exercise.start;
    const count = pairs(tiles.filter(Boolean));
    const below = columns % 2 ? 0 : rows - 1 - Math.floor(tiles.indexOf(0) / columns);
    expect(answersOf(exercise)).toEqual({
      inversions: `${count}`,
      solvable: (count + below) % 2 ? "no" : "yes",
    });
    if (tiles[0] !== 0)
      expect(reasonFor(exercise, { inversions: `${pairs(tiles)}` })).toMatch(/counted the blank/);
  }
});

test("a slip is never told for a fact, and every slip that fits is named", () => {
  let several = 0;
  for (const exercise of all("inversions")) {
    const { tiles, columns } = exercise.start;
    const down = [...tiles.keys()].sort((a, b) => (a % columns) - (b % columns));
    const byColumns = pairs(down.map((cell) => tiles[cell]).filter(Boolean));
    const reason = reasonFor(exercise, { inversions: `${byColumns}` });
    if (!reason) continue;
    expect(reason).toMatch(/Perhaps .*down the columns.*Or you just miscounted/);
    if (byColumns !== pairs(tiles)) continue;
    expect(reason).toMatch(/Several slips .*counted the blank/);
    several++;
  }
  expect(several).toBeGreaterThan(0);
});

test("a heuristic's value is right, and its usual slips are named", () => {
  const reasons = new Set();
  for (const exercise of all("heuristic")) {
    const { tiles } = exercise.start;
    const h = Number(answersOf(exercise).h);
    if (exercise.task.startsWith("Misplaced"))
      expect(h).toBe(tiles.filter((tile, cell) => tile && tile !== cell + 1).length);
    else if (exercise.task.includes("conflict")) expect(h).toBeGreaterThan(manhattan(tiles, 3));
    else {
      expect(h).toBe(manhattan(tiles, 3));
      if (tiles[8] !== 0)
        expect(reasonFor(exercise, { h: `${h + away(tiles.indexOf(0), 8, 3)}` })).toMatch(
          /counted the blank/,
        );
    }
    for (const by of [-2, -1, 2]) reasons.add(reasonFor(exercise, { h: `${h + by}` }));
  }
  expect([...reasons].join()).toMatch(/Manhattan distance alone/);
  expect([...reasons].join()).toMatch(/2 moves, not 1/);
});

describe("progress", () => {
  const progress = { inversions: { 1: 1, 2: 3 }, "some-later-kind": { 7: 1 } };

  test("version 1 opens whole, and merging it twice adds nothing", () => {
    const file =
      '{"format":"tilegraph.progress","version":1,"solved":{"inversions":{"1":1,"2":3},"some-later-kind":{"7":1}}}\n';
    expect(readProgress(`\ufeff${file}`)).toEqual(progress);
    expect(writeProgress(progress)).toBe(file);
    expect(tallyOf(merged(progress, progress))).toEqual({ solved: 3, atOnce: 2 });
    expect(firstUnsolved(progress, "inversions", 1)).toBe(3);
  });

  test("an import is taken out again, and a shown exercise is passed over", () => {
    const both = merged(progress, { inversions: { 2: 1, 5: 1 } });
    expect(without(both, without(both, progress))).toEqual(progress);
    const attempts = ATTEMPTS.read({
      attempts: {
        "inversions/3": { wrong: 0, isShown: true },
        "inversions/4": { wrong: 2, isShown: false },
      },
    });
    expect(firstUnsolved(progress, "inversions", 1, attempts)).toBe(4);
  });

  test.each([
    ["{", /not JSON/],
    ["null", /not an export/],
    ['{"format":"tilegraph.progress","version":2}', /newer version/],
    ['{"format":"tilegraph.progress","version":1,"solved":{"inversions":{"1":0}}}', /damaged/],
    ['{"format":"tilegraph.progress","version":1,"solved":{"__proto__":{"1":1}}}', /damaged/],
  ])("%s is refused", (text, cause) => expect(() => readProgress(text)).toThrow(cause));
});
