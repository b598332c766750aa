import { blankCell, type Board, cellsByTile } from "../../solver/tiles/board";
import type { Estimate } from "../../solver/tiles/heuristics/heuristic";
import { manhattan } from "../../solver/tiles/heuristics/manhattan";
import { sumOfDatabases } from "../../solver/tiles/heuristics/pattern-database";
import { InputError } from "../../solver/input-error";
import { boardsAlong, type Move } from "../../solver/tiles/moves";
import { writeBoard } from "../../solver/tiles/notation/write";
import { isSolvable } from "../../solver/tiles/parity";
import { buildDatabase } from "../../solver/tiles/pattern/database";
import { finish } from "../../solver/search/search";
import { movesOf, solve } from "../../solver/tiles/solve";
import { formatNumber, listOf, plural, quote } from "../../solver/words";
import { planOf, slideOf } from "../../kit/scenes/plan";
import type { Frame, BoardScene } from "../../kit/scenes/scene";

export const LETTERS = ["a", "b", "c"] as const;
/** The mark of a tile in no group. */
export const UNGROUPED = "-";
/** The mark of a tile in both A and B. Its moves count twice, so the sum can be too high. */
export const SHARED = "x";

export const tilesOf = (groups: string, letter: string): number[] =>
  [...groups].flatMap((mark, index) =>
    mark === letter || (mark === SHARED && /[ab]/.test(letter)) ? index + 1 : [],
  );

/** An entry of a group's table, by a board that has its pattern. */
export interface Sample {
  readonly board: Board;
  readonly value: number;
}

export interface Part {
  readonly letter: string;
  readonly tiles: readonly number[];
  /** How many of the group's table entries have each value. Ungrouped tiles have no table. */
  readonly histogram: readonly number[];
  /** The group's share of the start's estimate. */
  readonly value: number;
  /** A few entries, rising from the goal's to the start's. */
  readonly samples: readonly Sample[];
}

export interface Painting {
  /** One part for each letter, and the ungrouped tiles last. */
  readonly parts: readonly Part[];
  readonly moves: readonly Move[];
  readonly manhattan: number;
  /** Boards that IDA* expands, with these tables and with Manhattan distance. */
  readonly expanded: number;
  readonly manhattanExpanded: number;
}

/** `groups` has a letter for each tile, from tile 1 on. */
export function checkPainting(start: Board, goal: Board, groups: string): void {
  if (!/^[abcx-]{8}$/.test(groups))
    throw new InputError(
      `${quote(groups)} is not a grouping. Give a, b, c, x or - for each of the 8 tiles.`,
    );
  if (!isSolvable(start, goal))
    throw new InputError("That board is unsolvable, so it has no distance to estimate.");
}

/** A move changes a group's value by at most 1, so a solution meets each value up to the start's. */
function samplesOf(solution: readonly Board[], estimate: Estimate): Sample[] {
  const all = solution.map((board) => ({ board, value: estimate(board.tiles) }));
  const lower = new Set([0, 1, 2].map((third) => Math.floor((third * all[0].value) / 3)));
  lower.delete(all[0].value);
  return [
    ...[...lower].flatMap((wanted) => all.findLast(({ value }) => value === wanted) ?? []),
    all[0],
  ];
}

export function studyPainting(start: Board, goal: Board, groups: string): Painting {
  const homes = cellsByTile(goal);
  const blankHome = blankCell(goal);
  const { tileCost } = manhattan(goal) as Required<ReturnType<typeof manhattan>>;
  const parts = [...LETTERS, UNGROUPED].map((letter) => {
    const tiles = tilesOf(groups, letter);
    if (letter === UNGROUPED || tiles.length === 0) {
      const estimate = (board: readonly number[]): number =>
        tiles.reduce((sum, tile) => sum + tileCost(tile, board.indexOf(tile)), 0);
      return { letter, tiles, histogram: [], estimate };
    }
    const cells = tiles.map((tile) => homes[tile]).sort((a, b) => a - b);
    const database = finish(buildDatabase(goal, cells, blankHome));
    const lookup = { image: [...homes.keys()], blankHome, databases: [database] };
    return { letter, tiles, histogram: database.histogram, estimate: sumOfDatabases(goal, lookup) };
  });
  const heuristic = ({ tiles }: Board): number =>
    parts.reduce((sum, { estimate }) => sum + estimate(tiles), 0);
  const plain = solve(start, goal, { algorithm: "idastar" });
  const moves = movesOf(plain) as Move[];
  const solution = boardsAlong(start, moves);
  return {
    parts: parts.map(({ estimate, ...part }) => ({
      ...part,
      value: estimate(start.tiles),
      samples: samplesOf(solution, estimate),
    })),
    moves,
    manhattan: manhattan(goal)(start.tiles),
    expanded: solve(start, goal, { algorithm: "idastar", heuristic }).expanded,
    manhattanExpanded: plain.expanded,
  };
}

export interface PatternsFrame extends Frame {
  readonly board: Board;
  /** Entries are filled in up to this value. */
  readonly depth: number;
  /** The tile of each move so far. */
  readonly moved: readonly number[];
}

export interface PatternsScene extends BoardScene<PatternsFrame> {
  readonly painting: Painting | undefined;
}

export const nameOf = ({ letter }: Pick<Part, "letter">): string =>
  letter === UNGROUPED ? "No group" : `Group ${letter.toUpperCase()}`;

/** A step is a layer of the tables' searches, or else a move of a shortest solution. */
export function patternsScene(
  start: Board,
  goal: Board,
  painting: Painting | undefined,
  showsTables: boolean,
  showsUngrouped: boolean = true,
): PatternsScene {
  if (!painting) {
    const frame = { narration: "Building the tables…", board: start, depth: -1, moved: [] };
    return { start, goal, painting, last: 0, moments: [0], pending: true, frame: () => frame };
  }
  const { parts, moves } = painting;
  const used = parts.filter(({ tiles }) => tiles.length > 0);
  const estimate = used.reduce((total, { value }) => total + value, 0);
  const sum = `${used.length > 1 ? `${used.map(({ value }) => value).join(" + ")} = ` : ""}${estimate}`;
  const ownersOf = (tile: number): Part[] => parts.filter(({ tiles }) => tiles.includes(tile));
  const plan = planOf(start, moves);
  const movers = moves.map((_, index) => slideOf(plan, index).tile);
  const last = showsTables
    ? Math.max(1, ...parts.map(({ histogram }) => histogram.length)) - 1
    : moves.length;

  function summary(): string {
    const loose = used.find(({ letter }) => letter === UNGROUPED);
    if (!showsUngrouped && loose && used.length === 2)
      return `The table is full, and this board’s entry is ${used[0].value}.`;
    return [
      `For ${writeBoard(start)} the estimate is ${sum}, and the true distance is ${moves.length}.`,
      loose && `The ${loose.value} is the Manhattan distance of the tiles in no group.`,
      start.tiles.some((tile) => ownersOf(tile).length > 1) &&
        "Shared tiles count twice, so IDA* may miss the shortest path.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  function filling(depth: number): string {
    if (depth === last) return summary();
    if (depth === 0)
      return "Each table begins with one entry: its tiles at home, 0 moves from the goal.";
    const count = parts.reduce((total, { histogram }) => total + (histogram[depth] ?? 0), 0);
    const found = parts.filter(({ histogram, value }) => histogram.length > 0 && value === depth);
    const news =
      found.length > 0
        ? ` This board’s is among them, for ${listOf(found.map(({ letter }) => letter.toUpperCase()))}.`
        : "";
    return `The searches reach ${count === 1 ? "1 entry" : `${formatNumber(count)} entries`} at ${plural(depth, "move")}.${news}`;
  }

  function playing(made: number): string {
    const twice = movers.filter((tile) => ownersOf(tile).length > 1).length;
    if (made === last && twice > 0)
      return `The rows count ${plural(twice, "move")} twice. So ${sum} is not safe, ${estimate > last ? "and here it is more than" : "though here it is within"} the true ${last}.`;
    if (made === last)
      return `Each row is at least as long as its table says. So the ${plural(last, "move")} cannot be fewer than ${sum}.`;
    if (made === 0)
      return "Here is a shortest solution. Each move will be charged to the group of the tile that slides.";
    const [part, second] = ownersOf(movers[made - 1]);
    if (second)
      return `Move ${made} slides tile ${movers[made - 1]}, so it counts for both A and B.`;
    return `Move ${made} slides tile ${movers[made - 1]}, so it counts for ${part.letter === UNGROUPED ? "the tiles in no group" : `group ${part.letter.toUpperCase()}`} and for no other.`;
  }

  return {
    start,
    goal,
    painting,
    last,
    path: plan.boards,
    moments: [...new Set([0, Math.min(1, last), last])],
    frame: (step) =>
      showsTables
        ? { narration: filling(step), board: start, depth: step, moved: [] }
        : {
            narration: playing(step),
            board: plan.boards[step],
            depth: Infinity,
            moved: movers.slice(0, step),
          },
  };
}
