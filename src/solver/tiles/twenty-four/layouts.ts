import type { Shape } from "../board";
import { neighborTable } from "../moves";
import { countBits, lowestBit, maskOf, nextOfSameSize } from "../pattern/bits";
import type { LayoutMoves } from "../pattern/layouts";

/**
 * The layouts of `pattern/layouts.ts`, for boards on which an index by mask would take gigabytes.
 * Masks are ranked in ascending order. A mask's layout with the largest region has the mask's own
 * rank as its number, so most lookups need no index at all.
 */
export interface RankedLayouts {
  readonly size: number;
  /** By layout: the cells of the group's tiles, and those that the blank can reach. */
  readonly masks: Int32Array;
  readonly regions: Int32Array;
  /** By layout: the next with the same mask. */
  readonly nextOfSameMask: Int32Array;
  /** A rank is that of the first mask with the same high bits, plus a count by the low 13 bits. */
  readonly highRanks: Int32Array;
  readonly lowRanks: Uint16Array;
  rankOf(mask: number): number;
  /** `blank` must be a cell outside the mask. */
  layoutOf(rank: number, blank: number): number;
}

const LOW_BITS = 13;
const LOW_MASK = (1 << LOW_BITS) - 1;

/** A cell's place among those of a mask, in reading order. */
export function placeIn(mask: number, cell: number): number {
  return countBits(mask & ((1 << cell) - 1));
}

export function rankLayouts(shape: Shape, size: number): RankedLayouts {
  const around = neighborTable(shape).map(maskOf);
  const all = (1 << around.length) - 1;
  const maskList: number[] = [];
  const lowRanks = new Uint16Array(LOW_MASK + 1);
  const highRanks = new Int32Array((all >> LOW_BITS) + 1).fill(-1);
  for (let mask = (1 << size) - 1; mask <= all; mask = nextOfSameSize(mask)) {
    if (highRanks[mask >> LOW_BITS] < 0) highRanks[mask >> LOW_BITS] = maskList.length;
    lowRanks[mask & LOW_MASK] = maskList.length - highRanks[mask >> LOW_BITS];
    maskList.push(mask);
  }

  const [regionList, nextList] = [maskList.map(() => 0), maskList.map(() => 0)];
  for (let rank = 0, ranks = maskList.length; rank < ranks; rank++) {
    const [largest, ...others] = regionsOf(all ^ maskList[rank], around);
    regionList[rank] = largest;
    let last = rank;
    for (const region of others) {
      last = nextList[last] = maskList.length;
      maskList.push(maskList[rank]);
      regionList.push(region);
      nextList.push(0);
    }
  }
  const regions = Int32Array.from(regionList);
  const nextOfSameMask = Int32Array.from(nextList);

  return {
    size,
    masks: Int32Array.from(maskList),
    regions,
    nextOfSameMask,
    highRanks,
    lowRanks,
    rankOf: (mask) => highRanks[mask >> LOW_BITS] + lowRanks[mask & LOW_MASK],
    layoutOf(rank, blank) {
      let layout = rank;
      while (((regions[layout] >> blank) & 1) === 0) layout = nextOfSameMask[layout];
      return layout;
    },
  };
}

/** The connected parts of a set of cells, largest first. */
function regionsOf(cells: number, around: readonly number[]): number[] {
  const regions: number[] = [];
  for (let free = cells; free !== 0;) {
    const before = free;
    for (let edge = free & -free; edge !== 0; edge &= free) {
      const cell = lowestBit(edge);
      free ^= 1 << cell;
      edge |= around[cell];
    }
    regions.push(before ^ free);
  }
  return regions.sort((a, b) => countBits(b) - countBits(a));
}

export function movesBetween(shape: Shape, layouts: RankedLayouts): LayoutMoves {
  const { size, masks, regions, rankOf, layoutOf } = layouts;
  const neighbors = neighborTable(shape);
  const firstMove = new Int32Array(masks.length + 1);
  // A tile has at most four moves.
  const target = new Int32Array(4 * size * masks.length);
  const shift = new Uint8Array(target.length);
  let moves = 0;
  for (let layout = 0; layout < masks.length; layout++) {
    for (let rest = masks[layout], place = 0; rest !== 0; rest &= rest - 1, place++) {
      const from = lowestBit(rest);
      for (const to of neighbors[from]) {
        if (((regions[layout] >> to) & 1) === 0) continue;
        const mask = masks[layout] ^ (1 << from) ^ (1 << to);
        target[moves] = layoutOf(rankOf(mask), from);
        shift[moves++] = place * size + placeIn(mask, to);
      }
    }
    firstMove[layout + 1] = moves;
  }
  return { count: masks.length, firstMove, target, shift };
}
