import { memo } from "../../memo";

/** The largest group that the loop can follow. */
export const GROUP_SIZE = 6;
export const MAX_WIDTH = 256;
/** The most pairs of cells that touch, on a board of up to 16 cells. */
export const MAX_EDGES = 24;
/** A batch takes up to half as many again as its width, so as to leave no small one behind. */
const STRETCH = 1.5;
const MAX_BATCH = STRETCH * MAX_WIDTH;

/**
 * The inner loop of IDA* on pattern databases, with the memory that it runs in.
 *
 * It follows two lookups, or sides, of up to three groups each. A group's state is one integer,
 * `value << 30 | layout << 13 | side << 12 | group << 10 | order`, with the value modulo 4. A move
 * changes one group's value by exactly 1, so the value's low bit just flips and its high bit tells
 * which way. That one bit an entry is all that the search reads, so the tables come to 3 MB.
 *
 * Even so, most of the time would go to waiting for memory. So the loop expands a batch of nodes of
 * one depth at once, in short loops that never branch on what they read, and the waits overlap.
 */
export interface PatternLoop {
  /** At `MAX_EDGES * layout + edge`: what a slide along it gives, as `layout << 16 | shift << 10`. */
  readonly crossings: Int32Array;
  /** A group's order after a slide, at `shift << 10 | order`. A shift is `from * GROUP_SIZE + to`. */
  readonly shifts: Uint16Array;
  /** Bit 1 of every entry's value, at the bit `rows[state & 0x1fff] + layout`. */
  readonly bits: Int32Array;
  readonly rows: Int32Array;
  /** The table of the move filter, and how many moves each of its states has. */
  readonly filter: Int32Array;
  readonly degrees: Uint8Array;
  /** At `side << 14 | a move's place in the filter`: the tile's `edge << 5 | from << 1` on that side. */
  readonly slides: Uint16Array;
  /** Beside `slides`: a 1 in the two-bit fields of both of the edge's cells. */
  readonly ends: Int32Array;
  /**
   * The stack of nodes, with the start at 0. At `8 * node + 4 * side` come the three groups' states,
   * and then the group of each cell's tile, in two bits a cell.
   */
  readonly nodes: Int32Array;
  /** At `2 * node + side`: half of the bound less f. */
  readonly spares: Uint8Array;
  readonly filterStates: Uint16Array;
  /** By node: `parent << 14 | the move's place in the filter`. */
  readonly parents: Int32Array;
  /** Expanded, generated, and the most to expand. */
  readonly counts: Float64Array;
  /**
   * Searches below the stack's top nodes, from `first` up to `end`, in batches of about `width`.
   * Returns the goal's node, or −1.
   */
  descend(first: number, end: number, left: number, width: number): number;
}

/**
 * The one instance, so that the engine compiles its arrays in as constants. Each `| 0` spares it a
 * check of type or overflow inside a loop.
 */
export const getPatternLoop: () => PatternLoop = memo(String, () => {
  // A bundler makes a module's constants into variables, which the engine must read each time.
  const maxEdges = MAX_EDGES;
  // A batch has up to three times as many children, and no shortest solution has 170 moves.
  const maxNodes = 170 * 3 * MAX_BATCH;
  // 2×8 has the most layouts, 21,294.
  const crossings = new Int32Array(1 << 19);
  const shifts = new Uint16Array(1 << 16);
  const bits = new Int32Array(1 << 22);
  const rows = new Int32Array(1 << 13);
  const filter = new Int32Array(1 << 14);
  const degrees = new Uint8Array(1 << 14);
  const slides = new Uint16Array(1 << 15);
  const ends = new Int32Array(1 << 15);
  const nodes = new Int32Array(8 * maxNodes);
  const spares = new Uint8Array(2 * maxNodes);
  const filterStates = new Uint16Array(maxNodes);
  const parents = new Int32Array(maxNodes);
  const counts = new Float64Array(3);

  // A move is `node of the batch << 17 | which of its moves << 15 | side << 14 | place in the filter`.
  const moves = new Int32Array(4 * MAX_BATCH);
  // These three run beside `moves`. An entry is in turn the place of a crossing, the crossing, the
  // place of a bit, and the bit.
  const entries = new Int32Array(4 * MAX_BATCH + 1);
  const states = new Int32Array(4 * MAX_BATCH);
  const ranks = new Uint8Array(4 * MAX_BATCH);
  const places = new Int32Array(33);
  // What a move leads to on one side, at `move >> 14`.
  const nextStates = new Int32Array(8 * MAX_BATCH);
  const nextSpares = new Uint8Array(8 * MAX_BATCH);
  // Wider views, to copy two values at once. Bit 29 of a state is 0, so a pair is never NaN.
  const statePairs = new Float64Array(nodes.buffer);
  const sparePairs = new Uint16Array(spares.buffer);
  const nextSparePairs = new Uint16Array(nextSpares.buffer);

  /** Each move starts on the side with less to spare, which is the likelier to prune it. */
  function listMoves(first: number, batch: number): number {
    let count = 0;
    for (let index = 0; index < batch; index++) {
      const node = (first + index) | 0;
      const at = filterStates[node];
      const side = (spares[(node << 1) | 1] - spares[node << 1]) >>> 31;
      const move = (index << 17) | (side << 14) | at;
      moves[count] = move;
      moves[(count + 1) | 0] = (move + 0x8002) | 0;
      moves[(count + 2) | 0] = (move + 0x10004) | 0;
      moves[(count + 3) | 0] = (move + 0x18006) | 0;
      count = (count + degrees[at]) | 0;
    }
    return count;
  }

  /** Finds the group of each move's tile. */
  function findGroups(first: number, count: number): void {
    const base = first << 3;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const slide = slides[move & 0x7fff];
      const half = (base + (((move >> 17) << 3) | ((move >> 12) & 4))) | 0;
      const state = nodes[half | ((nodes[half | 3] >> slide) & 3)];
      entries[index] = (Math.imul((state >> 13) & 0xffff, maxEdges) + (slide >> 5)) | 0;
      states[index] = state;
    }
  }

  /** The two reads that miss the cache have loops of their own, so that many are under way. */
  function readCrossings(count: number): void {
    entries[count] = 0;
    for (let index = 0; index < count; index += 2) {
      entries[index] = crossings[entries[index]];
      entries[index | 1] = crossings[entries[index | 1]];
    }
  }

  /** Gives each group its new layout and order, and lowers its value until `prune` knows better. */
  function slideTiles(count: number): void {
    for (let index = 0; index < count; index++) {
      const state = states[index];
      const crossing = entries[index];
      const order = shifts[(crossing & 0xffff) | (state & 1023)];
      const next = ((state & 0xc0001c00) - 0x40000000) | ((crossing >>> 16) << 13) | order;
      states[index] = next;
      entries[index] = (rows[next & 0x1fff] + (crossing >>> 16)) | 0;
    }
  }

  function readBits(count: number): void {
    entries[count] = 0;
    for (let index = 0; index < count; index += 2) {
      const one = entries[index];
      const other = entries[index | 1];
      entries[index] = bits[one >> 5] >> one;
      entries[index | 1] = bits[other >> 5] >> other;
    }
  }

  /** Keeps the moves that stay within the bound, and turns each to its other side. */
  function prune(first: number, count: number): number {
    const base = first << 1;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const slot = move >> 14;
      const state = states[index];
      // If the value fell, f is as it was. If it rose, f is 2 more.
      const rise = (entries[index] ^ (state >> 31)) & 1;
      const spare = spares[(base + (((move >> 17) << 1) | (slot & 1))) | 0] - rise;
      nextStates[slot] = state ^ (rise << 31);
      nextSpares[slot] = spare;
      moves[kept] = move ^ 0x4000;
      kept = (kept + 1 + (spare >> 31)) | 0;
    }
    return kept;
  }

  /** A counting sort, with the most to spare first. The last pass then meets a solution sooner. */
  function sortMoves(count: number): void {
    places.fill(0);
    for (let index = 0; index < count; index++) {
      const slot = (moves[index] >> 15) << 1;
      const rank = 31 - Math.min(31, nextSpares[slot] + nextSpares[slot | 1]);
      entries[index] = moves[index];
      ranks[index] = rank;
      places[rank + 1]++;
    }
    for (let rank = 1; rank < 32; rank++) places[rank] += places[rank - 1];
    for (let index = 0; index < count; index++) moves[places[ranks[index]]++] = entries[index];
  }

  function pushChildren(first: number, count: number, end: number): void {
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const parent = (first + (move >> 17)) | 0;
      const child = (end + index) | 0;
      const at = move & 0x3fff;
      const slot = (move >> 15) << 1;
      parents[child] = (parent << 14) | at;
      filterStates[child] = filter[at + 1];
      sparePairs[child] = nextSparePairs[move >> 15];
      copySide(parent << 3, child << 3, ends[at], nextStates[slot]);
      copySide((parent << 3) | 4, (child << 3) | 4, ends[at | 0x4000], nextStates[slot | 1]);
    }
  }

  function copySide(from: number, to: number, cells: number, state: number): void {
    const group = (state >> 10) & 3;
    statePairs[to >> 1] = statePairs[from >> 1];
    nodes[to | 2] = nodes[from | 2];
    nodes[to | 3] = nodes[from | 3] ^ Math.imul(group, cells);
    nodes[to | group] = state;
  }

  function descend(first: number, end: number, left: number, width: number): number {
    if (left === 0) return first;
    while (first < end && counts[0] < counts[2]) {
      const wanted = end - first < STRETCH * width ? end - first : width;
      const batch = Math.min(wanted, counts[2] - counts[0]) | 0;
      let count = listMoves(first, batch);
      counts[0] += batch;
      counts[1] += count;
      for (let side = 0; side < 2; side++) {
        findGroups(first, count);
        readCrossings(count);
        slideTiles(count);
        readBits(count);
        count = prune(first, count);
      }
      if (count >= STRETCH * width) sortMoves(count);
      pushChildren(first, count, end);
      const found = count > 0 ? descend(end, end + count, left - 1, width) : -1;
      if (found >= 0) return found;
      first += batch;
    }
    return -1;
  }

  return {
    crossings,
    shifts,
    bits,
    rows,
    filter,
    degrees,
    slides,
    ends,
    nodes,
    spares,
    filterStates,
    parents,
    counts,
    descend,
  };
});
