import type { Board } from "../board";
import { type Move, movesThrough, neighborTable } from "../moves";
import type { Heuristic } from "./heuristic";
import { riseOf } from "./reader";

export interface BeamResult {
  readonly moves: Move[] | undefined;
  readonly expanded: number;
  readonly generated: number;
}

/** A layer's boards lie end to end in each array. */
interface Layer {
  /** A board's states, and then its groups. `bytes` is the same memory, to read the groups by. */
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
  /** The first sum, the second from bit 8, and the blank's previous cell from bit 16. */
  readonly sums: Int32Array;
  readonly hashes: Int32Array;
}

/** The fields of a child that waits to be chosen. Those of one score form a linked list. */
const enum Field {
  Link,
  State,
  OtherState,
  Sums,
  Next,
  Count,
}
const MAX_SCORE = 512;

function newLayer(width: number, stride: number): Layer {
  const words = new Int32Array(width * stride);
  const bytes = new Uint8Array(words.buffer);
  return { words, bytes, sums: new Int32Array(width), hashes: new Int32Array(width) };
}

/** Links are most of a beam's memory. The next beam reuses them, and so waits for no collector. */
const linksByDepth: Int32Array[] = [];

function roomForLinks(depth: number, width: number): Int32Array {
  if ((linksByDepth[depth]?.length ?? 0) < width) linksByDepth[depth] = new Int32Array(width);
  return linksByDepth[depth];
}

function hashOf(group: number, state: number): number {
  const bits = Math.imul(state ^ (state >>> 15), 0x85ebca6b + 2 * group * 0x01000193);
  return Math.imul(bits ^ (bits >>> 13), 0x9e3779b1);
}

/**
 * A beam search on the tables, for a solution of fewer than `below` moves. It keeps the boards
 * whose two sums add up to least, which ranks them better than the larger sum does. It expands
 * fewer than `width * below` boards.
 */
export function patternBeam(
  start: Board,
  { positionOf, slide, views }: Heuristic,
  width: number,
  below: number,
): BeamResult {
  const root = positionOf(start);
  const stride = root.states.length + Math.ceil(root.groups.length / 4);
  const groupsAt = root.states.byteLength;
  const neighbors = neighborTable(start);
  let [layer, next] = [newLayer(width, stride), newLayer(width, stride)];
  layer.words.set(root.states);
  layer.bytes.set(root.groups, groupsAt);
  layer.sums[0] = root.sums[0] | (root.sums[1] << 8) | (root.blank << 16);
  const children = new Int32Array(4 * width * Field.Count);
  const firstByScore = new Int32Array(MAX_SCORE);
  // A hash may be overwritten or shared. That costs the beam one place, and makes no answer wrong.
  const seenShift = Math.clz32(8 * width);
  const seen = new Int32Array(2 ** (32 - seenShift));
  /** By depth, for each board: its parent's place from bit 5, and its blank's cell. */
  const links: Int32Array[] = [Int32Array.of(root.blank)];
  let [expanded, generated] = [0, 0];

  function expand(parents: Int32Array, left: number): void {
    const { words, bytes, sums } = layer;
    firstByScore.fill(-1);
    for (let parent = 0, child = 0; parent < parents.length; parent++) {
      const blank = parents[parent] & 31;
      const around = neighbors[blank];
      for (let index = 0; index < around.length; index++) {
        const cell = around[index];
        if (cell === sums[parent] >> 16) continue;
        generated++;
        const both = bytes[4 * parent * stride + groupsAt + cell];
        const state = words[parent * stride + (both & 15)];
        const otherState = words[parent * stride + (both >> 4)];
        const moved = slide(views[both & 15], state, cell, blank);
        const otherMoved = slide(views[both >> 4], otherState, cell, blank);
        const sum = (sums[parent] & 255) + riseOf(state, moved) - 1;
        const otherSum = ((sums[parent] >> 8) & 255) + riseOf(otherState, otherMoved) - 1;
        if (sum > left || otherSum > left) continue;
        children[child + Field.Link] = (parent << 5) | cell;
        children[child + Field.State] = moved;
        children[child + Field.OtherState] = otherMoved;
        children[child + Field.Sums] = sum | (otherSum << 8) | (blank << 16);
        children[child + Field.Next] = firstByScore[sum + otherSum];
        firstByScore[sum + otherSum] = child;
        child += Field.Count;
      }
    }
  }

  function choose(): Int32Array {
    const { words, bytes, sums, hashes } = next;
    const { words: oldWords, bytes: oldBytes, hashes: oldHashes } = layer;
    const chosen = roomForLinks(links.length, width);
    let size = 0;
    for (let score = 0; score < MAX_SCORE && size < width; score++) {
      let child = firstByScore[score];
      for (; child >= 0 && size < width; child = children[child + Field.Next]) {
        const parent = children[child + Field.Link] >> 5;
        const both = oldBytes[4 * parent * stride + groupsAt + (children[child + Field.Link] & 31)];
        const hash =
          oldHashes[parent] ^
          hashOf(both & 15, oldWords[parent * stride + (both & 15)] >> 2) ^
          hashOf(both & 15, children[child + Field.State] >> 2);
        if (seen[hash >>> seenShift] === hash) continue;
        seen[hash >>> seenShift] = hashes[size] = hash;
        for (let word = 0; word < stride; word++)
          words[size * stride + word] = oldWords[parent * stride + word];
        bytes[4 * size * stride + groupsAt + (children[child + Field.Sums] >> 16)] = both;
        words[size * stride + (both & 15)] = children[child + Field.State];
        words[size * stride + (both >> 4)] = children[child + Field.OtherState];
        sums[size] = children[child + Field.Sums];
        chosen[size++] = children[child + Field.Link];
      }
    }
    [layer, next] = [next, layer];
    return chosen.subarray(0, size);
  }

  while ((layer.sums[0] & 255) > 0) {
    const parents = links[links.length - 1];
    expanded += parents.length;
    expand(parents, below - 1 - links.length);
    const chosen = choose();
    if (chosen.length === 0) return { moves: undefined, expanded, generated };
    links.push(chosen);
  }
  const trail: number[] = [];
  for (let depth = links.length - 1, place = 0; depth >= 0; place = links[depth--][place] >> 5)
    trail.push(links[depth][place] & 31);
  return { moves: movesThrough(start, trail.reverse()), expanded, generated };
}
