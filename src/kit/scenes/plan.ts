import { blankCell, type Board } from "../../solver/tiles/board";
import type { Phase } from "../../solver/tiles/by-hand/by-hand";
import { boardsAlong, DIRECTION, type Move, OPPOSITE } from "../../solver/tiles/moves";
import { listOf } from "../../solver/words";

/** A solution laid out move by move. */
export interface Plan {
  readonly moves: readonly Move[];
  /** The start, and the board after each move. */
  readonly boards: readonly Board[];
  /** The phases of a by-hand solution. Any other solution has none. */
  readonly phases: readonly Phase[];
  /** For each phase, how many moves have been made when it is over. */
  readonly ends: readonly number[];
}

export function planOf(start: Board, moves: readonly Move[], phases: readonly Phase[] = []): Plan {
  let made = 0;
  return {
    moves,
    boards: boardsAlong(start, moves),
    phases,
    ends: phases.map((phase) => (made += phase.moves.length)),
  };
}

/** The phase that the next move belongs to, and the tiles finished before it. */
export function progressAt(
  { phases, ends }: Plan,
  made: number,
): { index: number; phase: Phase | undefined; locked: number[] } {
  const index = ends.filter((end) => end <= made).length;
  return {
    index,
    phase: phases[index],
    locked: phases.slice(0, index).flatMap((phase) => phase.tiles),
  };
}

/** Styles a by-hand solution's tiles: those being placed stand out, and finished ones are locked. */
export function phaseMarks(plan: Plan, made: number): (tile: number) => string | undefined {
  const { phase, locked } = progressAt(plan, made);
  return (tile) =>
    locked.includes(tile) ? "locked" : phase?.tiles.includes(tile) ? "current" : undefined;
}

/** The tile that a move slides, and the way that the tile goes. */
export function slideOf(
  { boards, moves }: Pick<Plan, "boards" | "moves">,
  index: number,
): { tile: number; way: string } {
  return {
    tile: boards[index + 1].tiles[blankCell(boards[index])],
    way: DIRECTION[OPPOSITE[moves[index]]],
  };
}

/** How to go about a phase, in words. */
export function describePhase({ kind, label, tiles }: Phase): string {
  const [first, second] = tiles;
  const how = {
    single: `circle the blank around ${first} to walk it home, and move no locked tile`,
    "row-end": `get ${first} into the corner with ${second} lined up behind it, then turn both into the row`,
    column: `get ${first} into ${second}’s home with ${second} beside it, then turn both into the column`,
    square: `take the blank around the last 2×2 until ${listOf(tiles)} are home`,
  }[kind];
  return `${kind === "square" ? "Finish" : label}: ${how}.`;
}
