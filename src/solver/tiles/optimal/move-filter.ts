import { cellCount, type Shape, shapeName } from "../board";
import { memo } from "../../memo";
import { MOVES, neighbor } from "../moves";

/**
 * An automaton that bars every run of moves whose effect an earlier run has: a shorter one, or one
 * as long that comes first in the order of MOVES. The first of the shortest solutions always
 * passes. So a depth-first search avoids many repeats, with no memory of boards.
 *
 * A state is a place in the table. From there on come its moves, each as the blank's new cell and
 * the next state, and then −1.
 */
export interface MoveFilter {
  readonly table: Int32Array;
  /** The first state, by the blank's cell. */
  readonly starts: readonly number[];
}

/** The longest runs to compare. Longer ones take more time to find than they save. */
const lengthFor = (cells: number): number => (cells <= 25 ? 8 : 2);

export const moveFilterFor: (shape: Shape) => MoveFilter = memo(shapeName, (shape: Shape) => {
  const runs = trieOf(shape);
  const needed = runs.filter((run) => run.isNeeded);
  let size = 0;
  for (const run of needed) {
    run.state = size;
    size += 2 * run.longer.filter(Boolean).length + 1;
  }
  const table = new Int32Array(size).fill(-1);
  for (const run of needed) {
    let at = run.state;
    for (let next of run.longer) {
      if (!next) continue;
      while (!next.isNeeded) next = next.ending as Run;
      table[at++] = next.cell;
      table[at++] = next.state;
    }
  }
  return { table, starts: runs.slice(0, cellCount(shape)).map((run) => run.state) };
});

/** A run of moves that is not barred. */
interface Run {
  /** Where the blank ends. */
  readonly cell: number;
  readonly length: number;
  /** The run without its last move, and without its first. */
  readonly beginning: Run | undefined;
  readonly ending: Run | undefined;
  /** The run extended by each move, unless that is barred. */
  readonly longer: (Run | undefined)[];
  /** Whether a barred run begins with this one, so that the automaton must remember it. */
  isNeeded: boolean;
  state: number;
}

/** The runs that are not barred, shortest first. The first are the empty runs, by cell. */
function trieOf(shape: Shape): Run[] {
  const cells = cellCount(shape);
  const runOf = (cell: number, beginning?: Run, ending?: Run): Run => ({
    cell,
    length: beginning ? beginning.length + 1 : 0,
    beginning,
    ending,
    // An empty array would grow to hold 17.
    longer: new Array(MOVES.length),
    isNeeded: !beginning,
    state: 0,
  });
  const runs = Array.from({ length: cells }, (_, cell) => runOf(cell));
  const effectOf = effectFinder(cells);
  const known = new Set(runs.map(effectOf));
  for (const run of runs) {
    for (let move = 0; move < MOVES.length; move++) {
      const cell = neighbor(shape, run.cell, MOVES[move]);
      if (cell === undefined) continue;
      const ending = run.ending ? run.ending.longer[move] : runs[cell];
      if (!ending) continue;
      const longer = runOf(cell, run, ending);
      const { size } = known;
      if (known.add(effectOf(longer)).size === size)
        for (let part = run; !part.isNeeded; part = part.beginning as Run) part.isNeeded = true;
      else if (longer.length < lengthFor(cells)) runs.push((run.longer[move] = longer));
      // The longest runs are most of them and are never needed, so their endings stand in.
      else run.longer[move] = ending;
    }
  }
  return runs;
}

/** An effect is written as the blank's first cell, and each cell that ends with another's tile. */
function effectFinder(cells: number): (run: Run) => string {
  const origins = Uint16Array.from({ length: cells }, (_, cell) => cell);
  // Runs of one length share a path, so that they leave less garbage.
  const paths = Array.from({ length: lengthFor(cells) + 1 }, (_, at) => new Uint16Array(at + 1));
  return (run) => {
    const path = paths[run.length];
    for (let part: Run | undefined = run; part; part = part.beginning)
      path[part.length] = part.cell;
    const codes = [path[0]];
    for (let step = 0; step < run.length; step++) {
      origins[path[step]] = origins[path[step + 1]];
      origins[path[step + 1]] = codes[0];
    }
    for (const cell of path.sort()) {
      if (origins[cell] !== cell) codes.push(cell, origins[cell]);
      origins[cell] = cell;
    }
    return String.fromCharCode(...codes);
  };
}
