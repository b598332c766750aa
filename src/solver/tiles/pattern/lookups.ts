import { blankCell, type Board, cellCount, shapeName, type Tiles } from "../board";
import { InputError } from "../../input-error";
import { finish, mapYields } from "../../search/search";
import { buildDatabase, type PatternDatabase, searchOfGroups } from "./database";
import { MAX_PATTERN_CELLS } from "./layouts";
import { partitionsFor, symmetriesOf } from "./partitions";

/** One way to add up databases: the board is turned or flipped, and each group is looked up. */
export interface Lookup {
  /** Where each cell goes. */
  readonly image: readonly number[];
  readonly blankHome: number;
  readonly databases: readonly PatternDatabase[];
}

/** The estimate is the larger of their two sums. */
export type Lookups = readonly [Lookup, Lookup];

/** Only the latest set is kept, which bounds the memory. */
let kept: { key: string; sets: PatternDatabase[][] } | undefined;

/**
 * Builds a goal's databases, unless they are at hand, and yields the share done. Tiles go by their
 * homes and the board is turned, so that all goals share three sets of tables on 4×4.
 */
export function* lookupsFor(goal: Board): Generator<number, Lookups, void> {
  if (cellCount(goal) > MAX_PATTERN_CELLS) {
    throw new InputError(
      `Pattern databases are for up to ${MAX_PATTERN_CELLS} cells, not for ${shapeName(goal)}.`,
    );
  }
  const symmetries = symmetriesOf(goal);
  const blankHome = Math.min(...symmetries.map((image) => image[blankCell(goal)]));
  const images = symmetries.filter((image) => image[blankCell(goal)] === blankHome);
  const key = `${shapeName(goal)} ${blankHome}`;
  if (kept?.key !== key) {
    kept = undefined;
    const partitions = partitionsFor(goal, blankHome);
    // The largest groups are nearly all of the work.
    const largest = Math.max(...partitions.flat().map((group) => group.length));
    const parts = partitions.flat().filter((group) => group.length === largest).length;
    const sets: PatternDatabase[][] = partitions.map(() => []);
    const search = searchOfGroups(goal, largest);
    let done = 0;
    for (const [index, partition] of partitions.entries()) {
      for (const homes of partition) {
        if (homes.length < largest) {
          sets[index].push(finish(buildDatabase(goal, homes, blankHome)));
          continue;
        }
        const building = buildDatabase(goal, homes, blankHome, search);
        sets[index].push(yield* mapYields(building, (share) => (done + share) / parts));
        done++;
      }
    }
    kept = { key, sets };
  }
  const { sets } = kept;
  return [
    { image: images[0], blankHome, databases: sets[0] },
    { image: images[images.length - 1], blankHome, databases: sets[sets.length - 1] },
  ];
}

/** A board as a lookup sees it: for each home cell, where its tile stands. */
export function cellsIn(
  { image }: Pick<Lookup, "image">,
  homes: readonly number[],
  tiles: Tiles,
  cells: number[] = [],
): number[] {
  for (let cell = 0; cell < tiles.length; cell++) cells[image[homes[tiles[cell]]]] = image[cell];
  return cells;
}
