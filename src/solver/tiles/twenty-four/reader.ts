import type { Shape } from "../board";
import { neighborTable } from "../moves";
import { countBits } from "../pattern/bits";
import { darkCellsOf, parityOfMoves } from "../pattern/layouts";
import { shiftsFor, wordsFor } from "../pattern/orders";
import { symmetriesOf } from "../pattern/partitions";
import type { RankedLayouts } from "./layouts";

/** Reads tables that hold one bit of each value. States and views are those of `heuristic.ts`. */
export interface Reader {
  /** A group's state after its tile slides, and the blank takes that tile's place. */
  slide(view: number, state: number, from: number, to: number): number;
  /** A whole value. It is the number of slides that lead downhill from there to the goal. */
  valueOf(table: number, mask: number, order: number, blank: number): number;
}

/** What f gains by a slide: 2 if the group's value rose by 1, and 0 if it fell by 1. */
export function riseOf(state: number, moved: number): number {
  return (moved - state + 1) & 2;
}

/**
 * The search spends most of its time here. An engine inlines only so many bytes of code, so this
 * spells out `placeIn`, `rankOf` and `layoutOf`, and takes its arrays as plain parameters.
 */
function slideOn(
  cellBits: Int32Array,
  bitCounts: Uint8Array,
  shifts: Uint16Array,
  masks: Int32Array,
  regions: Int32Array,
  nextOfSameMask: Int32Array,
  highRanks: Int32Array,
  lowRanks: Uint16Array,
  bits: Int32Array,
  size: number,
  orders: number,
  words: number,
  count: number,
): Reader["slide"] {
  return (view, state, fromCell, toCell) => {
    const from = cellBits[((view << 5) | fromCell) & 255];
    const to = cellBits[((view << 5) | toCell) & 255];
    const others = masks[state >> 12] ^ from;
    const beforeFrom = others & (from - 1);
    const beforeTo = others & (to - 1);
    const shift =
      (bitCounts[beforeFrom & 8191] + bitCounts[beforeFrom >> 13]) * size +
      (bitCounts[beforeTo & 8191] + bitCounts[beforeTo >> 13]);
    const order = shifts[shift * orders + ((state >> 2) & 1023)];
    const rank = highRanks[(others | to) >> 13] + lowRanks[(others | to) & 8191];
    let layout = rank;
    while ((regions[layout] & from) === 0) layout = nextOfSameMask[layout];
    const word = bits[((view >> 3) * count + layout) * words + (order >> 5)];
    return (rank << 12) | (order << 2) | (((word >> order) & 1) << 1) | (~state & 1);
  };
}

export function readerOf(
  shape: Shape,
  layouts: RankedLayouts,
  goals: readonly number[],
  bits: Int32Array,
): Reader {
  const { size, masks, regions, rankOf, layoutOf } = layouts;
  const [words, neighbors, darkCells] = [wordsFor(size), neighborTable(shape), darkCellsOf(shape)];
  const cellBits = new Int32Array(8 << 5);
  symmetriesOf(shape).forEach((image, symmetry) =>
    image.forEach((seen, cell) => (cellBits[(symmetry << 5) | cell] = 1 << seen)),
  );
  const slide = slideOn(
    cellBits,
    new Uint8Array(8192).map((_, some) => countBits(some)),
    shiftsFor(size),
    masks,
    regions,
    layouts.nextOfSameMask,
    layouts.highRanks,
    layouts.lowRanks,
    bits,
    size,
    32 * words,
    words,
    masks.length,
  );

  function stepsDown(view: number, state: number, blank: number): number {
    const layout = layoutOf(state >> 12, blank);
    for (let from = 0; from < neighbors.length; from++) {
      if (((masks[layout] >> from) & 1) === 0) continue;
      for (const to of neighbors[from]) {
        if (((regions[layout] >> to) & 1) === 0) continue;
        const moved = slide(view, state, from, to);
        if (riseOf(state, moved) === 0) return 1 + stepsDown(view, moved, from);
      }
    }
    return 0;
  }

  return {
    slide,
    valueOf(table, mask, order, blank) {
      const rank = rankOf(mask);
      const word = bits[(table * masks.length + layoutOf(rank, blank)) * words + (order >> 5)];
      const bit = (word >> order) & 1;
      const parity = parityOfMoves(mask, masks[goals[table]], darkCells);
      return stepsDown(8 * table, (rank << 12) | (order << 2) | (bit << 1) | parity, blank);
    },
  };
}
