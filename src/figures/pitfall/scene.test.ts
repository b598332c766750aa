import { expect, test } from "vitest";
import { referenceDistances } from "../../../tests/support/reference";
import { HEURISTICS } from "../../solver/tiles/heuristics";
import { readBoard } from "../../solver/tiles/notation/read";
import { allBoards } from "../../solver/tiles/permutation";
import { BUGS } from "../../notebook/bugs/bugs";
import { LISTING, survey } from "./listing";
import { trialOf } from "./scene";
import { programOf } from "./program";

test("the right code is right", () => {
  const right = (bug, board) => programOf(LISTING, bug, false)(board).answer;
  const [wide, tall] = [readBoard("123450"), readBoard("12/34/50")];
  const [distances, reachable] = [referenceDistances("123450", 3), referenceDistances("123450", 2)];
  for (const board of allBoards(wide)) {
    expect(right("wrap", board)).toBe(distances.get(board.tiles.join("")) ?? -1);
    expect(right("odd-rule", { ...tall, tiles: board.tiles })).toBe(
      reachable.has(board.tiles.join("")),
    );
    expect(right("blank-counts", board)).toBe(HEURISTICS.manhattan(wide)(board.tiles));
    expect(right("by-pairs", board)).toBe(HEURISTICS["linear-conflict"](wide)(board.tiles));
  }
});

test.each([
  ["wrap", { wrong: 262 }],
  ["solved-start", { wrong: 1 }],
  ["no-answer", { wrong: 360 }],
  ["odd-rule", { wrong: 240 }],
  ["blank-counts", { wrong: 60 }],
  ["by-pairs", { wrong: 7 }],
  ["late-mark", { wrong: 0, endless: 0 }],
  ["rebuild", { wrong: 0, endless: 0, slow: 719 }],
  ["no-visited", { wrong: 0 }],
  ["array-keys", { wrong: 0 }],
])("%s harms %o", (bug, harmed) => {
  expect(survey(bug).harmed).toMatchObject(harmed);
});

test("counting conflicts by pairs is never too high on 2×3", () => {
  const estimate = programOf(LISTING, "by-pairs", true);
  for (const [text, distance] of referenceDistances("123450", 3))
    expect(estimate(readBoard(text)).answer).toBeLessThanOrEqual(distance);
});

test("the known counterexamples", () => {
  expect(trialOf(LISTING, "wrap", readBoard("124053"))).toMatchObject({
    distance: 10,
    spoiled: { answer: 2 },
  });
  expect(trialOf(LISTING, "by-pairs", readBoard("870654321"))).toMatchObject({
    distance: 26,
    spoiled: { answer: 28 },
  });
  expect(trialOf(LISTING, "array-keys", readBoard("123540")).harm).toBe("endless");
});

test.each(Object.keys(BUGS))("%s opens on a board that gives nothing away", (bug) => {
  expect(trialOf(LISTING, bug, readBoard(BUGS[bug].board)).harm).toMatch(/none|slow/);
});
