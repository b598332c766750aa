import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readLimit } from "../src/solver/search/method/budget";
import { finish } from "../src/solver/search/search";
import { type Board, sameBoard, shapeName } from "../src/solver/tiles/board";
import { applyMove } from "../src/solver/tiles/moves";
import { readGoal } from "../src/solver/tiles/notation/read";
import { type Answer, AUTO_LIMIT, solveAuto } from "../src/solver/tiles/optimal/auto";
import { randomSolvableBoard, seededRandom } from "../src/solver/tiles/random";
import { readBoardText } from "../src/solver/tiles/tables/read-boards";
import { groupsOfSix } from "../src/solver/tiles/twenty-four/groups";
import { heuristicFor } from "../src/solver/tiles/twenty-four/heuristic";
import { solveWithTables } from "../src/solver/tiles/twenty-four/solve";
import { formatNumber } from "../src/solver/words";

interface Options {
  readonly file?: string;
  readonly goal?: string;
  readonly limit?: string;
}

interface Case {
  readonly name: string;
  readonly board: Board;
  /** The published length, which is a file's third column if tabs divide it. */
  readonly fewest?: number;
}

function casesOf(file: string | undefined, goal: Board): Case[] {
  const random = seededRandom(1);
  if (!file) return ["1", "2"].map((name) => ({ name, board: randomSolvableBoard(goal, random) }));
  const text = readFileSync(file, "utf8");
  const rows = text.split("\n").map((line) => line.split("\t"));
  return readBoardText(text).map(({ board, line = 0, name = `line ${line}`, error }) => {
    if (!board) throw new Error(`${file}, line ${line}: ${error}`);
    if (shapeName(board) !== "5×5") throw new Error("The boards must all be 5×5.");
    return { name, board, fewest: Number(rows[line - 1]?.[2]) || undefined };
  });
}

/** A long run shares its machine, so this counts the processor's time and not the clock's. */
function timed<T>(task: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

/** Solves each board, checks its solution and its bound, and gives the means. */
function measure(cases: readonly Case[], goal: Board, solve: (board: Board) => Answer): object {
  const results = cases.map(({ name, board, fewest }) => {
    const [{ moves = [], lowerBound, generated, outcome }, seconds] = timed(() => solve(board));
    assert(sameBoard(moves.reduce(applyMove, board), goal), `${name} is not solved.`);
    assert(!fewest || (lowerBound <= fewest && fewest <= moves.length), `${name} has ${fewest}.`);
    console.log(
      `  ${name}: ${moves.length} moves, at least ${lowerBound}, ${formatNumber(generated)} generated, ${seconds.toFixed(1)} s`,
    );
    return { length: moves.length, lowerBound, seconds, fewest: fewest ?? NaN, outcome };
  });
  const mean = (key: "length" | "lowerBound" | "seconds" | "fewest"): number =>
    results.reduce((sum, result) => sum + result[key], 0) / results.length;
  return {
    length: +mean("length").toFixed(2),
    ...(mean("fewest") > 0 && {
      "above the fewest": `${(100 * (mean("length") / mean("fewest") - 1)).toFixed(2)}%`,
      shortest: results.filter(({ length, fewest }) => length === fewest).length,
    }),
    "lower bound": +mean("lowerBound").toFixed(2),
    proved: results.filter(({ outcome }) => outcome === "solved").length,
    seconds: +mean("seconds").toFixed(1),
  };
}

export function benchTwentyFour(options: Options): void {
  const goal = readGoal(options.goal ?? "", { rows: 5, columns: 5 });
  const limit = options.limit === undefined ? undefined : readLimit(options.limit);
  const cases = casesOf(options.file, goal);
  const [, seconds] = timed(() => finish(heuristicFor(goal, groupsOfSix(goal))));
  console.log(`5×5 with tables, which took ${seconds.toFixed(1)} s to build`);
  const ours = measure(cases, goal, (board) => finish(solveWithTables(board, goal, limit)));
  const peakBytes = 1024 * process.resourceUsage().maxRSS;
  console.log(`The process has peaked at ${Math.round(peakBytes / 1e6)} MB.`);
  // Without tables no limit is high enough for a proof, so the baseline stops at the usual one.
  const most = Math.min(limit ?? Infinity, AUTO_LIMIT);
  console.log(`5×5 without tables, under a limit of ${formatNumber(most)}`);
  const baseline = measure(cases, goal, (board) => finish(solveAuto(board, goal, most)));
  console.table({ "with tables": ours, "without tables": baseline });
}
