import { blankCell, type Board, cellsByTile, columnOf, rowOf } from "../board";
import { linearConflict, linesOf, mustLeave } from "../heuristics/linear-conflict";
import { memo } from "../../memo";
import { movesThrough } from "../moves";
import { writeBoard } from "../notation/write";
import type { Kernel } from "./kernel";
import { moveFilterFor } from "./move-filter";

/** Lines are numbered as `linesOf` lists them: the rows, and then the columns. */
const conflictTables = memo(
  writeBoard,
  (goal: Board) => {
    const [cells, homes] = [[...goal.tiles.keys()], cellsByTile(goal)];
    const row = (cell: number): number => rowOf(goal, cell);
    const column = (cell: number): number => goal.rows + columnOf(goal, cell);
    const [rows, columns] = [row, column].map((lineOf) => Int16Array.from(cells, lineOf));
    const [homeRows, homeColumns] = [row, column].map((lineOf) => Int16Array.from(homes, lineOf));
    return {
      lines: linesOf(goal),
      estimate: linearConflict(goal),
      rows,
      columns,
      homeRows,
      homeColumns,
    };
  },
  2,
);

/** IDA* with linear conflict, for any shape. A move can change the conflicts of just one line. */
export function conflictKernel(start: Board, goal: Board): Kernel {
  const { lines, rows, columns, homeRows, homeColumns, ...heuristic } = conflictTables(goal);
  const estimate = heuristic.estimate(start.tiles);
  return {
    estimate,
    pass(bound, limit) {
      const { table: filter, starts } = moveFilterFor(start);
      const tiles = Uint16Array.from(start.tiles);
      const leavers = Int16Array.from(lines, (line) => mustLeave(line, tiles));
      const trail = new Uint16Array(bound + 1);
      const counts = new Float64Array(2);

      /** `spare` is the bound less f. */
      function descend(blank: number, at: number, left: number, spare: number): boolean {
        trail[left] = blank;
        if (left === 0) return true;
        if (counts[0] >= limit) return false;
        counts[0]++;
        for (let cell = filter[at]; cell >= 0; cell = filter[(at += 2)]) {
          counts[1]++;
          const tile = tiles[cell];
          const isSideways = rows[cell] === rows[blank];
          const from = isSideways ? columns[cell] : rows[cell];
          const to = isSideways ? columns[blank] : rows[blank];
          const home = isSideways ? homeColumns[tile] : homeRows[tile];
          let stillSpare = (to - from) * (home - from) > 0 ? spare : spare - 2;
          const before = leavers[home];
          // A tile that leaves its line can only end a conflict there.
          const mayEnd = from === home && before > 0;
          if (stillSpare < 0 && !mayEnd) continue;

          tiles[blank] = tile;
          tiles[cell] = 0;
          if (mayEnd || to === home) {
            leavers[home] = mustLeave(lines[home], tiles);
            stillSpare -= 2 * (leavers[home] - before);
          }
          if (stillSpare >= 0 && descend(cell, filter[at + 1], left - 1, stillSpare)) return true;
          leavers[home] = before;
          tiles[cell] = tile;
          tiles[blank] = 0;
        }
        return false;
      }

      const blank = blankCell(start);
      const isFound = descend(blank, starts[blank], bound | 0, (bound - estimate) | 0);
      const moves = isFound ? movesThrough(start, [...trail].reverse()) : undefined;
      return { moves, expanded: counts[0], generated: counts[1] };
    },
  };
}
