import { cellCount, columnOf, rowOf, type Shape, shapeName } from "../board";
import { memo } from "../../memo";
import { neighborTable } from "../moves";
import { countBits, lowestBit, maskOf, nextOfSameSize } from "./bits";

// A layout is the set of cells that a group's tiles stand on, as a mask, and the region of the
// other cells that holds the blank. Within its region the blank travels free of charge.

export const MAX_PATTERN_CELLS = 16;

/**
 * At `mask << 4 | cell`: for a cell of the mask, its place among them in reading order, and for
 * any other, the number of the layout with the blank there. `layoutsOf` fills in each size's masks.
 */
const layoutIndexOf: (shape: Shape) => Uint16Array = memo(
  shapeName,
  (shape: Shape) => new Uint16Array(16 << cellCount(shape)),
  Infinity,
);

/** The dark cells of a checkerboard, as a mask. Every move takes a tile onto them or off them. */
export function darkCellsOf(shape: Shape): number {
  const cells = [...Array(cellCount(shape)).keys()];
  return maskOf(cells.filter((cell) => (rowOf(shape, cell) + columnOf(shape, cell)) % 2 === 1));
}

/** 1 if tiles take an odd number of moves to get from one mask's cells to the other's, or else 0. */
export function parityOfMoves(from: number, to: number, darkCells: number): number {
  return countBits((from ^ to) & darkCells) & 1;
}

export interface LayoutMoves {
  readonly count: number;
  /** A layout's moves run from `firstMove[layout]` up to the next layout's. */
  readonly firstMove: Int32Array;
  /** By move: the layout that it leads to, and the tile's `from * size + to` in the order. */
  readonly target: Uint16Array | Int32Array;
  readonly shift: Uint8Array;
}

export interface Layouts extends LayoutMoves {
  readonly layoutIndex: Uint16Array;
}

export const layoutsOf: (shape: Shape, size: number) => Layouts = memo(
  (shape: Shape, size: number) => `${shapeName(shape)} ${size}`,
  (shape, size) => {
    const neighbors = neighborTable(shape);
    const layoutIndex = layoutIndexOf(shape);
    const { masks, regions } = numberLayouts(layoutIndex, neighbors, size);
    const firstMove = new Int32Array(masks.length + 1);
    // A tile has at most four moves.
    const target = new Uint16Array(4 * size * masks.length);
    const shift = new Uint8Array(target.length);
    let moves = 0;
    for (let layout = 0; layout < masks.length; layout++) {
      const mask = masks[layout];
      for (let rest = mask, place = 0; rest !== 0; rest &= rest - 1, place++) {
        const from = lowestBit(rest);
        for (const to of neighbors[from]) {
          if (((regions[layout] >> to) & 1) === 0) continue;
          const row = (mask ^ (1 << from) ^ (1 << to)) << 4;
          target[moves] = layoutIndex[row | from];
          shift[moves++] = place * size + layoutIndex[row | to];
        }
      }
      firstMove[layout + 1] = moves;
    }
    return { layoutIndex, count: masks.length, firstMove, target, shift };
  },
);

/** Numbers the layouts, and gives each one's mask and region. */
function numberLayouts(
  layoutIndex: Uint16Array,
  neighbors: number[][],
  size: number,
): { masks: number[]; regions: number[] } {
  const around = neighbors.map(maskOf);
  const all = (1 << neighbors.length) - 1;
  const [masks, regions]: number[][] = [[], []];
  for (let mask = (1 << size) - 1; mask <= all; mask = nextOfSameSize(mask)) {
    for (let rest = mask, place = 0; rest !== 0; rest &= rest - 1)
      layoutIndex[(mask << 4) | lowestBit(rest)] = place++;
    for (let free = all ^ mask; free !== 0;) {
      let region = 0;
      for (let edge = free & -free; edge !== 0; edge &= free) {
        const cell = lowestBit(edge);
        layoutIndex[(mask << 4) | cell] = masks.length;
        region |= 1 << cell;
        free ^= 1 << cell;
        edge |= around[cell];
      }
      masks.push(mask);
      regions.push(region);
    }
  }
  return { masks, regions };
}
