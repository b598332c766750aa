import { blankCell, type Board, cellsByTile, shapeName } from "../board";
import { maskOf } from "../pattern/bits";
import { orderOf } from "../pattern/orders";
import { symmetriesOf } from "../pattern/partitions";
import type { Partitions } from "./groups";
import { placeIn, type RankedLayouts, rankLayouts } from "./layouts";
import { type Reader, readerOf } from "./reader";
import { buildTables } from "./tables";

/** A board as the tables see it. */
export interface Position {
  readonly blank: number;
  /** By cell: the group of its tile in the first partition, and from bit 4 that in the second. */
  readonly groups: Uint8Array;
  /** By group: the rank of its mask from bit 12, its order from bit 2, and its value modulo 4. */
  readonly states: Int32Array;
  /** The sum of each partition's values. */
  readonly sums: readonly number[];
}

/** Two sums of pattern databases, for up to 16 groups of one size on up to 25 cells. */
export interface Heuristic {
  /**
   * By group: 8 times its table's number, plus the symmetry that turns the board for it. So groups
   * of one shape share a table.
   */
  readonly views: Uint8Array;
  readonly slide: Reader["slide"];
  positionOf(board: Board): Position;
}

/** Only the latest layouts and tables are kept, which bounds the memory. */
let keptLayouts: { key: string; layouts: RankedLayouts } | undefined;
let keptTables: { key: string; reader: Reader } | undefined;

/** Builds the tables, unless they are at hand, and yields the share done. */
export function* heuristicFor(
  goal: Board,
  partitions: Partitions,
): Generator<number, Heuristic, void> {
  const size = partitions[0][0].length;
  const layoutsKey = `${shapeName(goal)} ${size}`;
  if (keptLayouts?.key !== layoutsKey)
    keptLayouts = { key: layoutsKey, layouts: rankLayouts(goal, size) };
  const { layouts } = keptLayouts;
  const symmetries = symmetriesOf(goal);
  const turned = partitions.flat().map((homes) => {
    const goals = symmetries.map((image) =>
      layouts.layoutOf(
        layouts.rankOf(maskOf(homes.map((home) => image[home]))),
        image[blankCell(goal)],
      ),
    );
    const goalLayout = Math.min(...goals);
    return { homes, goalLayout, symmetry: goals.indexOf(goalLayout) };
  });
  const goals = [...new Set(turned.map((group) => group.goalLayout))].sort((a, b) => a - b);
  const key = `${layoutsKey} ${goals}`;
  if (keptTables?.key !== key) {
    keptTables = undefined;
    const bits = yield* buildTables(goal, layouts, goals);
    keptTables = { key, reader: readerOf(goal, layouts, goals, bits) };
  }
  const { slide, valueOf } = keptTables.reader;
  const views = Uint8Array.from(turned, (one) => 8 * goals.indexOf(one.goalLayout) + one.symmetry);
  const sideOf = (group: number): number => (group < partitions[0].length ? 0 : 1);

  function positionOf(board: Board): Position {
    const [cells, blank] = [cellsByTile(board), blankCell(board)];
    const [groups, sums] = [new Uint8Array(board.tiles.length), [0, 0]];
    const states = Int32Array.from(turned, ({ homes, symmetry }, group) => {
      const image = symmetries[symmetry];
      const pieces = [...homes]
        .sort((a, b) => image[a] - image[b])
        .map((home) => cells[goal.tiles[home]]);
      const mask = maskOf(pieces.map((cell) => image[cell]));
      const inReadingOrder: number[] = [];
      pieces.forEach((cell, piece) => {
        inReadingOrder[placeIn(mask, image[cell])] = piece;
        groups[cell] |= group << (4 * sideOf(group));
      });
      const order = orderOf(inReadingOrder, size);
      const value = valueOf(views[group] >> 3, mask, order, image[blank]);
      sums[sideOf(group)] += value;
      return (layouts.rankOf(mask) << 12) | (order << 2) | (value & 3);
    });
    return { blank, groups, states, sums };
  }

  return { views, slide, positionOf };
}
