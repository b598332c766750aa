import type { Shape } from "../board";
import { factorial } from "../permutation";
import { maskOf } from "./bits";
import { type LayerSearch, layerSearch } from "./layers";
import { darkCellsOf, layoutsOf, parityOfMoves } from "./layouts";
import { MAX_GROUP, orderOf, wordsFor } from "./orders";

/**
 * For every way that a group's tiles and the blank can stand, the fewest moves of those tiles that
 * take them home. The other tiles move for nothing, so the values of disjoint groups add.
 *
 * An entry is one bit in each plane, at `layout * words * 32 + order`. Plane p holds bit p + 1 of
 * its value. Bit 0 needs no plane, since it follows from how many tiles stand on dark cells.
 */
export interface PatternDatabase {
  /** The group's home cells, ascending. Piece i is the tile whose home is the i-th. */
  readonly homes: readonly number[];
  readonly homeMask: number;
  readonly layoutIndex: Uint16Array;
  readonly darkCells: number;
  readonly words: number;
  readonly planes: readonly Int32Array[];
  /** How many entries have each value. */
  readonly histogram: readonly number[];
}

export function searchOfGroups(shape: Shape, size: number): LayerSearch {
  return layerSearch(layoutsOf(shape, size), size);
}

/**
 * A breadth-first search outward from the goal. Yields the share that is filled after each layer.
 * Groups of one size can take turns with one `search`, and so with its memory.
 */
export function* buildDatabase(
  shape: Shape,
  homes: readonly number[],
  blankHome: number,
  search: LayerSearch = searchOfGroups(shape, homes.length),
): Generator<number, PatternDatabase, void> {
  const { layoutIndex, count } = layoutsOf(shape, homes.length);
  const [words, homeMask] = [wordsFor(homes.length), maskOf(homes)];
  const [planes, histogram] = [[new Int32Array(count * words)], [] as number[]];
  search.start(layoutIndex[(homeMask << 4) | blankHome]);
  for (let depth = 0, filled = 0; ; depth++) {
    if (depth === 2 << planes.length) planes.push(new Int32Array(count * words));
    const size = search.advance(planes.filter((_, plane) => depth & (2 << plane)));
    if (size === 0) break;
    histogram.push(size);
    yield (filled += size) / (count * factorial(homes.length));
  }
  return { homes, homeMask, layoutIndex, darkCells: darkCellsOf(shape), words, planes, histogram };
}

export interface Entry {
  readonly mask: number;
  readonly order: number;
  readonly value: number;
}

const pieces = new Uint8Array(MAX_GROUP);

/** `cells` gives, for each home cell, where the tile (or the blank) that belongs there stands. */
export function entryOf(
  { homes, homeMask, layoutIndex, darkCells, words, planes }: PatternDatabase,
  cells: ArrayLike<number>,
  blankHome: number,
): Entry {
  let mask = 0;
  for (const home of homes) mask |= 1 << cells[home];
  for (let piece = 0; piece < homes.length; piece++)
    pieces[layoutIndex[(mask << 4) | cells[homes[piece]]]] = piece;
  const order = orderOf(pieces, homes.length);
  const word = layoutIndex[(mask << 4) | cells[blankHome]] * words + (order >> 5);
  let value = parityOfMoves(mask, homeMask, darkCells);
  for (let plane = 0; plane < planes.length; plane++)
    value |= ((planes[plane][word] >> order) & 1) << (plane + 1);
  return { mask, order, value };
}
