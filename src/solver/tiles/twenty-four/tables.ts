import type { Shape } from "../board";
import { layerSearch } from "../pattern/layers";
import { wordsFor } from "../pattern/orders";
import { factorial } from "../permutation";
import { movesBetween, type RankedLayouts } from "./layouts";

/**
 * Builds a pattern database for each goal layout, end to end, and yields the share done. Only bit 1
 * of each value is kept, which is enough to tell whether a move raises the value or lowers it.
 * All the memory is taken before any of the work, so that a lack of it shows at once.
 */
export function* buildTables(
  shape: Shape,
  layouts: RankedLayouts,
  goals: readonly number[],
): Generator<number, Int32Array, void> {
  const { size } = layouts;
  const count = layouts.masks.length;
  const length = count * wordsFor(size);
  const bits = new Int32Array(goals.length * length);
  const search = layerSearch(movesBetween(shape, layouts), size);

  let filled = 0;
  for (const [index, goal] of goals.entries()) {
    const table = bits.subarray(index * length, (index + 1) * length);
    search.start(goal);
    for (let depth = 0; ; depth++) {
      const fresh = search.advance(depth & 2 ? [table] : []);
      if (fresh === 0) break;
      yield (filled += fresh) / (goals.length * count * factorial(size));
    }
  }
  return bits;
}
