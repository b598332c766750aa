import { cellCount, type Shape } from "../board";
import { neighborTable } from "../moves";
import type { PatternDatabase } from "../pattern/database";
import { lowestBit, nextOfSameSize } from "../pattern/bits";
import type { Lookups } from "../pattern/lookups";
import { shiftsFor, WORD_ORDERS, wordsFor } from "../pattern/orders";
import { moveFilterFor } from "./move-filter";
import { GROUP_SIZE, getPatternLoop, MAX_EDGES } from "./pattern-loop";

/** What is in the loop's memory now. */
let loaded: PatternDatabase | undefined;
let loadedMirror = "";
/** By the size of a group. The loop numbers the layouts of all sizes in one run. */
let firstLayouts: number[] = [];

/** Each pair of cells that touch, as a mask. */
const edgesOf = (shape: Shape): number[] =>
  neighborTable(shape).flatMap((cells, one) =>
    cells.filter((other) => one < other).map((other) => (1 << one) | (1 << other)),
  );

/** Fills the loop's tables, unless they are filled. Returns the first layout of each size of group. */
export function loadLookups(shape: Shape, lookups: Lookups): readonly number[] {
  const isNew = lookups[0].databases[0] !== loaded;
  if (isNew) {
    loaded = lookups[0].databases[0];
    firstLayouts = loadCrossings(shape, lookups[0].databases);
    loadDatabases(lookups);
  }
  // By cell of the first lookup, its cell in the second.
  const mirror: number[] = [];
  lookups[0].image.forEach((seen, cell) => (mirror[seen] = lookups[1].image[cell]));
  if (isNew || String(mirror) !== loadedMirror) loadMoves(shape, mirror);
  loadedMirror = String(mirror);
  return firstLayouts;
}

function loadMoves(shape: Shape, mirror: readonly number[]): void {
  const { filter, degrees, slides, ends } = getPatternLoop();
  const { table, starts } = moveFilterFor(shape);
  const edges = edgesOf(shape);
  function loadSlide(at: number, from: number, to: number): void {
    slides[at] = (edges.indexOf((1 << from) | (1 << to)) << 5) | (from << 1);
    ends[at] = (1 << (2 * from)) | (1 << (2 * to));
  }
  filter.set(table);
  // A map's loop also visits what is added to it, so this reaches every state of the filter.
  const blanks = new Map(starts.map((state, blank) => [state, blank]));
  blanks.forEach((blank, state) => {
    degrees[state] = 0;
    for (let at = state; table[at] >= 0; at += 2) {
      degrees[state]++;
      loadSlide(at, table[at], blank);
      loadSlide((1 << 14) | at, mirror[table[at]], mirror[blank]);
      blanks.set(table[at + 1], table[at]);
    }
  });
}

function loadCrossings(shape: Shape, databases: readonly PatternDatabase[]): number[] {
  const edges = Int32Array.from(edgesOf(shape));
  const firsts: number[] = [];
  let first = 0;
  for (const { homes, layoutIndex, planes, words } of databases) {
    if (homes.length in firsts) continue;
    firsts[homes.length] = first;
    const end = 1 << cellCount(shape);
    for (let mask = (1 << homes.length) - 1; mask < end; mask = nextOfSameSize(mask))
      loadCrossingsOf(mask, edges, layoutIndex, first);
    first += planes[0].length / words;
  }
  return firsts;
}

/** A tile can cross an edge that has a tile of its group at just one end. */
function loadCrossingsOf(
  mask: number,
  edges: Int32Array,
  layoutIndex: Uint16Array,
  first: number,
): void {
  const { crossings } = getPatternLoop();
  for (let edge = 0; edge < edges.length; edge++) {
    const taken = mask & edges[edge];
    if (taken === 0 || taken === edges[edge]) continue;
    const from = lowestBit(taken);
    const to = lowestBit(taken ^ edges[edge]);
    const before = mask << 4;
    const after = (mask ^ edges[edge]) << 4;
    const oldPlace = layoutIndex[before | from];
    const newPlace = layoutIndex[after | to];
    // All shifts that change nothing share one row, which then stays in the cache.
    const shift = oldPlace === newPlace ? 0 : oldPlace * GROUP_SIZE + newPlace;
    crossings[MAX_EDGES * (first + layoutIndex[before | to]) + edge] =
      ((first + layoutIndex[after | from]) << 16) | (shift << 10);
  }
}

/**
 * A database has a row of orders for each layout, and the loop a row of layouts for each order.
 * Most moves keep the order, so the entries that a search reads in turn then lie close together.
 */
function loadDatabases(lookups: Lookups): void {
  const { shifts, bits, rows } = getPatternLoop();
  const orders = 32 * wordsFor(GROUP_SIZE);
  for (let shift = 0; shift < GROUP_SIZE ** 2; shift++)
    shifts.set(shiftsFor(GROUP_SIZE).subarray(shift * orders, (shift + 1) * orders), shift << 10);
  let start = 0;
  lookups.forEach(({ databases }, side) => {
    if (side > 0 && databases === lookups[0].databases) return rows.copyWithin(1 << 12, 0);
    databases.forEach(({ homes, words, planes }, group) => {
      const width = Math.ceil(planes[0].length / words / 32);
      for (let word = 0; word < words; word++, start += WORD_ORDERS * width) {
        for (let row = 0; row < WORD_ORDERS; row++) {
          rows[(side << 12) + (group << 10) + 32 * word + row] =
            32 * (start + row * width) - firstLayouts[homes.length];
        }
        for (let column = 0; column < width; column++)
          transpose(planes[0], 32 * column * words + word, words, bits, start + column, width);
      }
    });
  });
}

const square = new Int32Array(32);

/** Copies 32 words of orders, each a step apart, so that bit j of word i becomes bit i of word j. */
function transpose(
  source: Int32Array,
  from: number,
  sourceStep: number,
  target: Int32Array,
  to: number,
  targetStep: number,
): void {
  for (let row = 0, at = from; row < 32; row++, at += sourceStep)
    square[row] = at < source.length ? source[at] : 0;
  // Swaps two opposite quarters of the square, then of each quarter, and so on.
  for (let side = 16, mask = 0xffff; side > 0; side >>= 1, mask ^= mask << side) {
    for (let row = 0; row < 32; row = (row + side + 1) & ~side) {
      const change = ((square[row] >> side) ^ square[row + side]) & mask;
      square[row] ^= change << side;
      square[row + side] ^= change;
    }
  }
  for (let row = 0; row < WORD_ORDERS; row++) target[to + row * targetStep] = square[row];
}
