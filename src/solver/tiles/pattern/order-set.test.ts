import { expect, test } from "vitest";
import { getOrderSet } from "./order-set";
import { orderOf, shiftsFor, wordsFor } from "./orders";

const arrangementsOf = (size) =>
  size === 0
    ? [[]]
    : arrangementsOf(size - 1).flatMap((rest) =>
        Array.from({ length: size }, (_, place) => rest.toSpliced(place, 0, size - 1)),
      );

function rowOf(arrangements, size) {
  const row = new Int32Array(wordsFor(size));
  for (const pieces of arrangements) {
    const order = orderOf(pieces, size);
    row[order >> 5] |= 1 << (order & 31);
  }
  return row;
}

test.each([1, 2, 3, 4, 5, 6])(
  "every shift moves each order of %i pieces as a splice does",
  (size) => {
    const [set, words, all] = [getOrderSet(), wordsFor(size), arrangementsOf(size)];
    expect(set.take(rowOf(all, size), new Int32Array(words), 0, words)).toBe(all.length);
    // No two arrangements are in the same ones of these subsets, so none can pass for another.
    for (let bit = 0; 1 << bit <= all.length; bit++) {
      const some = all.filter((_, index) => ((index + 1) >> bit) & 1);
      set.take(rowOf(some, size), new Int32Array(words), 0, words);
      for (let shift = 0; shift < size * size; shift++) {
        const [from, to] = [Math.floor(shift / size), shift % size];
        const moved = some.map((pieces) =>
          pieces.toSpliced(from, 1).toSpliced(to, 0, pieces[from]),
        );
        const row = new Int32Array(words);
        set.addShiftedTo(row, 0, shiftsFor(size), 32 * words * shift);
        expect(row).toEqual(rowOf(moved, size));
      }
    }
  },
);
