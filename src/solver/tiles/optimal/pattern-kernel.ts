import { blankCell, type Board, cellsByTile } from "../board";
import { type Move, movesThrough } from "../moves";
import { entryOf } from "../pattern/database";
import { cellsIn, type Lookups } from "../pattern/lookups";
import type { Kernel } from "./kernel";
import { moveFilterFor } from "./move-filter";
import { getPatternLoop, MAX_WIDTH } from "./pattern-loop";
import { loadLookups } from "./pattern-memory";

/** IDA* on the larger of two sums of pattern databases. */
export function patternKernel(start: Board, goal: Board, lookups: Lookups): Kernel {
  const homes = cellsByTile(goal);
  const entries = lookups.map((lookup) => {
    const cells = cellsIn(lookup, homes, start.tiles);
    return lookup.databases.map((database) => entryOf(database, cells, lookup.blankHome));
  });
  const estimates = entries.map((some) => some.reduce((sum, { value }) => sum + value, 0));
  const estimate = Math.max(...estimates);
  // The loop sees the board as the first lookup does.
  const { image } = lookups[0];

  /** Makes the start the loop's first node. */
  function setUp(bound: number): void {
    const firstLayouts = loadLookups(start, lookups);
    const { nodes, spares, filterStates } = getPatternLoop();
    nodes.fill(0, 0, 8);
    filterStates[0] = moveFilterFor(start).starts[image[blankCell(start)]];
    lookups.forEach((lookup, side) => {
      spares[side] = (bound - estimates[side]) / 2;
      entries[side].forEach(({ mask, order, value }, group) => {
        const { homes, layoutIndex } = lookup.databases[group];
        const blank = lookup.image[blankCell(start)];
        const layout = firstLayouts[homes.length] + layoutIndex[(mask << 4) | blank];
        nodes[4 * side + group] =
          (value << 30) | (layout << 13) | (side << 12) | (group << 10) | order;
        for (const cell of image)
          if ((mask >> cell) & 1) nodes[4 * side + 3] |= group << (2 * cell);
      });
    });
  }

  function movesTo(last: number): Move[] {
    const { parents, filter } = getPatternLoop();
    const cells: number[] = [];
    for (let node = last; node > 0; node = parents[node] >>> 14)
      cells.unshift(image.indexOf(filter[parents[node] & 0x3fff]));
    return movesThrough(start, [blankCell(start), ...cells]);
  }

  return {
    estimate,
    pass(bound, limit) {
      setUp(bound);
      const { counts, descend } = getPatternLoop();
      counts.set([0, 0, limit]);
      // The batches that lead to a solution are mostly waste, so a short pass has narrow ones.
      const width = Math.min(MAX_WIDTH, 4 * 2 ** ((bound - estimate) / 2));
      // One number that arrived boxed would make the engine box them in every call.
      const found = descend(0, 1, bound | 0, width | 0);
      const moves = found < 0 ? undefined : movesTo(found);
      return { moves, expanded: counts[0], generated: counts[1] };
    },
  };
}
