import { expect, test } from "vitest";
import { growthScene } from "./scene";

test.each([
  [2, 3, [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44]],
  [3, 3, [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893]],
  // Korf and Schultze's complete search of the 15-puzzle.
  [4, 4, [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15544, 30821]],
])("the layers of %i×%i are whole, in whatever order they are read", (rows, columns, known) => {
  const { frame } = growthScene({ rows, columns });
  for (const depth of [0, 3, 1, 14, 9])
    expect(frame(depth).layers).toEqual(known.slice(0, depth + 1));
});

test.each([
  [2, 3, 21, 360],
  [3, 3, 31, 181_440],
])("%i×%i goes on until its boards run out", (rows, columns, deepest, total) => {
  const { frame, last } = growthScene({ rows, columns });
  expect(last).toBe(deepest);
  expect(frame(last).total).toBe(total);
});
