import { expect, test } from "vitest";
import { distancesTo } from "../../solver/tiles/distances";
import { readBoard } from "../../solver/tiles/notation/read";
import { detourOf, pathCostsScene } from "./scene";

const goal = readBoard("123450");
const { histogram, at } = distancesTo(goal);
const boards = histogram.flatMap((_, depth) => at(depth)).slice(1);

test.each(["manhattan", "exact", "patchy"])(
  "with %s and reopening, a board of the path always waits at or under the line",
  (name) => {
    for (const start of boards.filter((_, index) => index % 7 === 0)) {
      const scene = pathCostsScene(start, goal, name, "always");
      for (let step = 0; step <= scene.last; step++) {
        const { bars, next } = scene.frame(step);
        const { g, h } = bars.find(({ status }) => status === "frontier");
        expect(next.g + next.h).toBeLessThanOrEqual(g + h);
        expect(g + h).toBeLessThanOrEqual(bars.length - 1);
      }
    }
  },
);

test.each([
  ["manhattan", "waiting", 10],
  ["doubled", "always", 12],
  ["patchy", "always", 10],
  ["patchy", "waiting", 12],
])("on 405231, %s with reopen:%s answers %i", (name, reopen, length) => {
  const scene = pathCostsScene(readBoard("405231"), goal, name, reopen);
  expect(scene.frame(scene.last).next).toMatchObject({ board: goal, g: length });
});

test("a board that a detour has closed shows as expanded", () => {
  const { frame } = pathCostsScene(readBoard("405231"), goal, "patchy", "waiting");
  expect(frame(13).next.board).toEqual(frame(13).bars[5].board);
  expect([13, 14].map((step) => frame(step).bars[5].status)).toEqual(["detour", "visited"]);
});

test.each(["doubled", "patchy"])("with %s, no neighbor of an expanded board is unseen", (name) => {
  for (const reopen of ["always", "waiting"]) {
    const { frame, last } = pathCostsScene(readBoard("405231"), goal, name, reopen);
    for (let step = 0; step <= last; step++) {
      const statuses = frame(step).bars.map(({ status }) => status);
      expect(statuses.join(" ")).not.toMatch(/visited unseen|unseen visited/);
    }
  }
});

test("boards that a detour has closed keep the detour's g", () => {
  const { frame } = pathCostsScene(readBoard("405231"), goal, "patchy", "waiting");
  expect(frame(35).bars.map(({ g }) => g)).toEqual([0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 10]);
});

test("without reopening, the last board of the path stops waiting at step 35", () => {
  const { frame } = pathCostsScene(readBoard("405231"), goal, "patchy", "waiting");
  const waits = (step) => frame(step).bars.some(({ status }) => status === "frontier");
  expect([34, 35].map(waits)).toEqual([true, false]);
});

test("a longer way to a board has a higher bar than any on the shortest way to it", () => {
  const { bars } = pathCostsScene(readBoard("431520"), goal, "misplaced", "always").frame(0);
  const { board, g, h } = detourOf(bars);
  expect(board).toEqual(bars[5].board);
  expect(g + h).toBeGreaterThan(Math.max(...bars.slice(0, 6).map((bar) => bar.g + bar.h)));
});
