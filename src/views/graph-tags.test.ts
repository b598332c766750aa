import { expect, test } from "vitest";
import { readBoard } from "../solver/tiles/notation/read";
import { layOut } from "./graph-layout";
import { tagOf } from "./graph-tags";
import { stateGraph } from "./state-graph";

test.each([
  [1200, 330],
  [330, 230],
])("at %i×%i, the name of any dot is on its island and covers no dot", (width, height) => {
  const { points, islands } = layOut(stateGraph(readBoard("324150")), { width, height }, 2, 24, 22);
  const [room] = islands;
  for (const point of points.slice(0, 360)) {
    const { x, y } = tagOf("goal", point, { points, reach: 9, room }).label;
    expect(
      points.filter((dot) => Math.abs(dot[0] - x) < 14 && y - 11 < dot[1] && dot[1] < y + 3),
    ).toEqual([]);
    expect(x - 13).toBeGreaterThan(room.x);
    expect(x + 13).toBeLessThan(room.x + room.width);
    expect(y - 10).toBeGreaterThan(room.y);
  }
});

test.each([
  [1200, 330],
  [330, 230],
])("at %i×%i, the goal's name keeps off the start's", (width, height) => {
  const { points, islands } = layOut(stateGraph(readBoard("412503")), { width, height }, 2, 24, 22);
  const crowd = { points, reach: 9, room: islands[0] };
  const start = tagOf("start", points[0], crowd);
  for (const point of points.slice(1, 60)) {
    const { x, y } = tagOf("goal", point, { ...crowd, words: [start] }).label;
    expect(Math.abs(x - start.label.x) > 30 || Math.abs(y - start.label.y) > 13).toBe(true);
  }
});
