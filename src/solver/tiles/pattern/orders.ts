import { memo } from "../../memo";
import { factorial } from "../permutation";

// A group's tiles, read row by row, come in some order. An order's number is `word << 5 | bit`: the
// bit is how the first four pieces stand among themselves, and the word is where the rest stand.
// So a move takes all the orders of one word to one other word. The orders of a small group are the
// first of a larger group's, and one table of shifts serves both.

export const MAX_GROUP = 8;
export const WORD_PIECES = 4;
const FACTORIALS = Array.from({ length: MAX_GROUP }, (_, count) => factorial(count));
export const WORD_ORDERS = FACTORIALS[WORD_PIECES];

/** The words that hold one bit for each order of a group. */
export const wordsFor = (size: number): number => Math.ceil(factorial(size) / WORD_ORDERS);

const orderAt = (rank: number): number =>
  (Math.floor(rank / WORD_ORDERS) << 5) | (rank % WORD_ORDERS);

/** Each piece counts the smaller pieces after it, and is worth its own factorial. */
export function orderOf(pieces: ArrayLike<number>, size: number): number {
  let rank = 0;
  for (let place = 0; place < size - 1; place++) {
    const worth = FACTORIALS[pieces[place]];
    for (let after = place + 1; after < size; after++)
      if (pieces[after] < pieces[place]) rank += worth;
  }
  return orderAt(rank);
}

function piecesOf(rank: number, size: number): number[] {
  const pieces: number[] = [];
  for (let piece = 0; piece < size; piece++)
    pieces.splice(piece - (Math.floor(rank / FACTORIALS[piece]) % (piece + 1)), 0, piece);
  return pieces;
}

/**
 * At `(from * size + to) * 32 * words + order`: the order once the piece in one place goes to
 * another.
 */
export const shiftsFor: (size: number) => Uint16Array = memo(String, (size: number) => {
  const length = 32 * wordsFor(size);
  const shifts = new Uint16Array(size * size * length);
  const at = (from: number, to: number): number => (from * size + to) * length;
  for (let rank = 0; rank < factorial(size); rank++) {
    const [order, pieces] = [orderAt(rank), piecesOf(rank, size)];
    for (let from = 0; from < size; from++) {
      shifts[at(from, from) + order] = order;
      const moved = [...pieces];
      for (let to = from + 1; to < size; to++) {
        moved[to - 1] = moved[to];
        moved[to] = pieces[from];
        const shifted = orderOf(moved, size);
        shifts[at(from, to) + order] = shifted;
        shifts[at(to, from) + shifted] = order;
      }
    }
  }
  return shifts;
});
