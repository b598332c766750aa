import type { LayoutMoves } from "./layouts";
import { getOrderSet } from "./order-set";
import { shiftsFor, wordsFor } from "./orders";

/** A breadth-first search over a group's entries. Each layout has a row of bits, one an order. */
export interface LayerSearch {
  /** Starts afresh, from the first order of a layout. */
  start(layout: number): void;
  /** Sets the next layer's bits in each of the planes, and makes its moves. Returns its size. */
  advance(planes: readonly Int32Array[]): number;
}

/**
 * A move takes one tile to a cell of the other color on a checkerboard. So no layout is in both one
 * layer and the next, and a layer is whatever its layouts have reached and not yet expanded.
 */
export function layerSearch(moves: LayoutMoves, size: number): LayerSearch {
  const { count, firstMove, target, shift } = moves;
  const [words, shifts, fresh] = [wordsFor(size), shiftsFor(size), getOrderSet()];
  const [reached, expanded] = [new Int32Array(count * words), new Int32Array(count * words)];
  /** By layout: the latest layer that it is in. */
  const depths = new Int16Array(count).fill(-1);
  let depth = 0;
  return {
    start(layout) {
      reached.fill(0);
      expanded.fill(0);
      reached[layout * words] = 1;
      depths[layout] = depth;
    },
    advance(planes) {
      let total = 0;
      for (let layout = 0; layout < count; layout++) {
        if (depths[layout] !== depth) continue;
        const found = fresh.take(reached, expanded, layout * words, words);
        if (found === 0) continue;
        total += found;
        for (let plane = 0; plane < planes.length; plane++)
          fresh.addTo(planes[plane], layout * words);
        for (let move = firstMove[layout], end = firstMove[layout + 1]; move < end; move++) {
          const into = target[move] * words;
          depths[target[move]] = depth + 1;
          // If the tile passes none of its group, every order stays.
          if (shift[move] % (size + 1) === 0) fresh.addTo(reached, into);
          else fresh.addShiftedTo(reached, into, shifts, 32 * words * shift[move]);
        }
      }
      depth++;
      return total;
    },
  };
}
