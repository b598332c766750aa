import { BLANK, type Board, cellsByTile, rowOf, taxicab } from "../../solver/tiles/board";
import {
  CLASSIC_HEURISTICS,
  type ClassicHeuristic,
  HEURISTICS,
} from "../../solver/tiles/heuristics";
import { linesOf, mustLeave } from "../../solver/tiles/heuristics/linear-conflict";
import { isSolvable } from "../../solver/tiles/parity";
import { movesOf, solve } from "../../solver/tiles/solve";
import { listOf, plural } from "../../solver/words";
import { type HandsOnScene, handsOnScene } from "./hands-on";
import type { History } from "./history";

export interface EstimateFrame {
  /** What each tile adds to the estimate. */
  readonly costs: ReadonlyMap<number, number>;
  /** The rows and columns that some tile must leave. */
  readonly conflicts: readonly { readonly cells: readonly number[]; readonly extra: number }[];
  readonly estimates: Readonly<Record<ClassicHeuristic, number>>;
  readonly distance: number | undefined;
}

/** Code counts rows from 0 and people from 1, so a number could mean either. */
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** The sums that give a board's estimate, in parts and in words. */
export function workingOf(
  board: Board,
  goal: Board,
  name: ClassicHeuristic,
): Omit<EstimateFrame, "distance"> & { readonly working: string } {
  const homes = cellsByTile(goal);
  const costs = new Map<number, number>();
  board.tiles.forEach((tile, cell) => {
    const away = taxicab(board, cell, homes[tile]);
    if (tile !== BLANK && away > 0) costs.set(tile, name === "misplaced" ? 1 : away);
  });
  const conflicts = (name === "linear-conflict" ? linesOf(goal) : [])
    .map((line) => ({ cells: line.cells, extra: 2 * mustLeave(line, board.tiles) }))
    .filter(({ extra }) => extra > 0);
  const estimates = Object.fromEntries(
    CLASSIC_HEURISTICS.map((other) => [other, HEURISTICS[other](goal)(board.tiles)]),
  ) as Record<ClassicHeuristic, number>;

  const extras = conflicts.map(({ cells, extra }) =>
    cells[1] === cells[0] + 1
      ? `${extra} for the ${ORDINALS[rowOf(board, cells[0])]} row`
      : `${extra} for the ${ORDINALS[cells[0]]} column`,
  );
  const sum = costs.size > 1 ? `${[...costs.values()].join(" + ")} = ` : "";
  const working = {
    misplaced: `With ${plural(costs.size, "tile")} away from home, h = ${estimates.misplaced}`,
    manhattan: `Adding each tile’s steps from home, h = ${sum}${estimates.manhattan}`,
    "linear-conflict": `Manhattan’s ${estimates.manhattan}, plus ${listOf(extras) || "0 for conflicts"}, gives h = ${estimates["linear-conflict"]}`,
  }[name];
  return { costs, conflicts, estimates, working };
}

export function estimateScene(
  history: History,
  goal: Board,
  name: ClassicHeuristic,
): HandsOnScene<EstimateFrame> {
  const distances = new Map<Board, number | undefined>();

  function distanceOf(board: Board): number | undefined {
    if (!distances.has(board) && isSolvable(board, goal)) {
      const result = solve(board, goal, { algorithm: "astar", heuristic: "linear-conflict" });
      distances.set(board, movesOf(result)?.length);
    }
    return distances.get(board);
  }

  return handsOnScene(history, goal, (board) => {
    const { working, ...parts } = workingOf(board, goal, name);
    const distance = distanceOf(board);
    const truth =
      distance === undefined
        ? "but no moves reach the goal"
        : `and the true distance is ${distance}`;
    return { narration: `${working}, ${truth}.`, ...parts, distance };
  });
}
