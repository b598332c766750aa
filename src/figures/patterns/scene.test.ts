import { expect, test } from "vitest";
import { blankLast } from "../../solver/tiles/goals";
import { readBoard } from "../../solver/tiles/notation/read";
import { patternsScene, studyPainting } from "./scene";

const start = readBoard("867254301");
const goal = blankLast(start);

function ending(groups) {
  const painting = studyPainting(start, goal, groups);
  const { frame, last } = patternsScene(start, goal, painting, false);
  return { parts: painting.parts, narration: frame(last).narration };
}

test("disjoint groups add up to no more than the distance", () => {
  const { parts, narration } = ending("aaaabbbb");
  expect(parts[0].value + parts[1].value).toBeLessThanOrEqual(31);
  expect(narration).toContain("the 31 moves cannot be fewer");
});

test("a shared tile is in both tables, and the figure no longer vouches for their sum", () => {
  const { parts, narration } = ending("aaaxxbbb");
  expect(parts.map(({ tiles }) => tiles.join(""))).toEqual(["12345", "45678", "", ""]);
  expect(parts[0].value + parts[1].value).toBeGreaterThan(31);
  expect(narration).toMatch(/twice.* not safe, and here it is more than the true 31/);
});

test("a table's sample entries rise from the goal's to the start's", () => {
  const [{ samples }] = studyPainting(start, goal, "aaaa----").parts;
  expect(samples.map(({ value }) => value)).toEqual([0, 4, 9, 14]);
  expect([samples[0].board, samples[3].board]).toEqual([goal, start]);
  expect(studyPainting(goal, goal, "aaaa----").parts[0].samples).toHaveLength(1);
});

test.each([
  ["aaaa----", /14 \+ 9 = 23.* The 9 is the Manhattan distance/],
  ["aaaxxbbb", /37, and the true distance is 31\. Shared tiles count twice/],
  ["aaaabbbb", /29, and the true distance is 31\.$/],
])("the last sentence accounts for every term of %s", (groups, sentence) => {
  const { frame, last } = patternsScene(start, goal, studyPainting(start, goal, groups), true);
  expect(frame(last).narration).toMatch(sentence);
});
