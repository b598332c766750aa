import { memo } from "../../memo";
import { countBits } from "./bits";
import { MAX_GROUP, shiftsFor, WORD_ORDERS, WORD_PIECES, wordsFor } from "./orders";

/** Some orders of one layout. It moves them into a row of bits a word at a time. */
export interface OrderSet {
  /** Becomes the orders that a row has in `all` and not in `done`, and adds them to `done`. Counts them. */
  take(all: Int32Array, done: Int32Array, row: number, words: number): number;
  addTo(plane: Int32Array, row: number): void;
  /** Adds each order as a shift leaves it. That shift's part of `shifts` begins at `first`. */
  addShiftedTo(plane: Int32Array, row: number, shifts: Uint16Array, first: number): void;
}

/**
 * The one instance, so that the engine compiles its arrays in as constants. Each `| 0` spares it a
 * check of overflow.
 */
export const getOrderSet: () => OrderSet = memo(String, () => {
  // Only the words that are not empty: which they are, and their bits.
  const places = new Int32Array(wordsFor(MAX_GROUP));
  const contents = new Int32Array(wordsFor(MAX_GROUP));
  let length = 0;
  const bytes = byteShifts();
  return {
    take(all, done, row, words) {
      let filled = 0;
      for (let word = 0; word < words; word++) {
        const at = (row + word) | 0;
        const bits = all[at] ^ done[at];
        done[at] ^= bits;
        places[filled] = word;
        contents[filled] = bits;
        filled = (filled + ((0 - bits) >>> 31)) | 0;
      }
      length = filled;
      let size = 0;
      for (let index = 0; index < filled; index++) size += countBits(contents[index]);
      return size;
    },
    addTo(plane, row) {
      for (let index = 0, end = length | 0; index < end; index++)
        plane[(row + places[index]) | 0] |= contents[index];
    },
    addShiftedTo(plane, row, shifts, first) {
      for (let index = 0, end = length | 0; index < end; index++) {
        const order = shifts[(first + (places[index] << 5)) | 0];
        const table = (order & 31) << 10;
        const bits = contents[index];
        plane[(row + (order >> 5)) | 0] |=
          bytes[table | (bits & 255)] |
          bytes[table | 256 | ((bits >> 8) & 255)] |
          bytes[table | 512 | ((bits >> 16) & 255)];
      }
    },
  };
});

/**
 * Where a shift takes a word's first bit tells where it takes all the others. At
 * `that bit << 10 | which << 8 | byte`: the bits that one of the word's three bytes becomes.
 */
function byteShifts(): Int32Array {
  const shifts = shiftsFor(WORD_PIECES);
  const bytes = new Int32Array(32 << 10);
  for (let first = 0; first < shifts.length; first += 32) {
    for (let bit = 0; bit < WORD_ORDERS; bit++) {
      const table = (shifts[first] << 10) | ((bit >> 3) << 8);
      const high = 1 << (bit & 7);
      for (let lower = 0; lower < high; lower++)
        bytes[table | high | lower] = bytes[table | lower] | (1 << shifts[first + bit]);
    }
  }
  return bytes;
}
