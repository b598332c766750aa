import { type BoardScene, type Frame, milestones } from "../../kit/scenes/scene";
import { InputError } from "../../solver/input-error";
import type { Reopening } from "../../solver/search/reached";
import { BEATS, nodesOf } from "../../solver/search/trace";
import { type Board, cellsByTile } from "../../solver/tiles/board";
import { distancesTo } from "../../solver/tiles/distances";
import { blankLast } from "../../solver/tiles/goals";
import { manhattan } from "../../solver/tiles/heuristics/manhattan";
import { misplaced } from "../../solver/tiles/heuristics/misplaced";
import type { OwnHeuristic } from "../../solver/tiles/methods";
import { readWrittenBoard } from "../../solver/tiles/notation/plain";
import { puzzle } from "../../solver/tiles/puzzle";
import { BFS, solutionOf, traceOf } from "../../solver/tiles/solve";
import { plural } from "../../solver/words";

const steps: OwnHeuristic = (board, goal) => manhattan(goal)(board.tiles);

export const ESTIMATES = {
  manhattan: steps,
  misplaced: (board, goal) => misplaced(goal)(board.tiles),
  exact: (board, goal) => distancesTo(goal).of(board) ?? 0,
  /** Not admissible. */
  doubled: (board, goal) => 2 * steps(board, goal),
  /** Admissible but not consistent: it gives up whenever tile 1 is in the top row. */
  patchy: (board, goal) => (cellsByTile(board)[1] < board.columns ? 0 : steps(board, goal)),
} satisfies Record<string, OwnHeuristic>;

export interface CostBar {
  readonly board: Board;
  readonly g: number;
  readonly h: number;
  /** `frontier` waits with its least g, and `detour` with a larger one. */
  readonly status: "unseen" | "frontier" | "detour" | "visited" | "current";
}

export interface PathCostsFrame extends Frame {
  /** The boards of one shortest path, each with the g that A* has for it, or else its least. */
  readonly bars: readonly CostBar[];
  /** What A* takes from the frontier next. At the end, the goal as it took it. */
  readonly next: CostBar;
  readonly isOver: boolean;
}

export interface PathCostsScene extends BoardScene<PathCostsFrame> {
  readonly tallest: number;
}

/** A* as seen from one shortest path: the picture of the proof that it is optimal. */
export function pathCostsScene(
  start: Board,
  goal: Board,
  name: keyof typeof ESTIMATES,
  reopen: Reopening,
): PathCostsScene {
  const fewest = distancesTo(goal).of(start);
  if (!fewest) throw new InputError("This figure needs a solvable board that is not the goal.");
  const heuristic = ESTIMATES[name];
  const trace = traceOf(start, goal, { algorithm: "astar", heuristic, reopen });
  const [nodes, found] = [nodesOf(trace), solutionOf(start, trace)];
  const isShortest = found.length === fewest + 1;
  const path = isShortest ? found : solutionOf(start, traceOf(start, goal, BFS));
  const { stateOf, boardOf } = puzzle(start);
  const waysTo = path.map((board) =>
    nodes.filter(({ state, fate }) => state === stateOf(board) && fate !== "duplicate"),
  );
  const taken = nodes
    .filter(({ fate }) => fate === "expanded" || fate === "goal")
    .sort((a, b) => a.endedAt - b.endedAt);
  const last = trace.ending.expanded;

  function frame(step: number): PathCostsFrame {
    const time = BEATS * step;
    const closedWith = new Map(taken.slice(0, step).map(({ state, g }) => [state, g]));
    const bars = path.map((board, g): CostBar => {
      const way = waysTo[g].find(({ enqueuedAt, endedAt }) => enqueuedAt <= time && time < endedAt);
      const closed = closedWith.get(stateOf(board));
      const otherwise = closed === undefined ? "unseen" : "visited";
      const status = way ? (way.g === g ? "frontier" : "detour") : otherwise;
      return { board, g: way?.g ?? closed ?? g, h: heuristic(board, goal), status };
    });
    const { state, g, h } = taken[step];
    const next: CostBar = { board: boardOf(state), g, h, status: "current" };
    const waiting = bars.find(({ status }) => status === "frontier");
    const onPath = waiting
      ? `A board of the path waits with f = ${waiting.g + waiting.h}.`
      : "No board of the path waits by its shortest way.";
    const narration =
      step < last
        ? `A* takes a board with f = ${g + h} next. ${onPath}`
        : `A* takes the goal, and answers ${plural(g, "move")}. ${isShortest ? "That is the fewest." : `The fewest is ${fewest}.`}`;
    return { narration, bars, next, isOver: step === last };
  }

  const scores = [...frame(0).bars, ...waysTo.flat(), ...taken].map(({ g, h }) => g + h);
  const tallest = Math.max(fewest + 3, ...scores);
  return { start, goal, path, last, tallest, moments: milestones([], last), frame };
}

/** The path's middle board, reached by a longer way. Two ways to a board differ by at least 2. */
export function detourOf(bars: readonly CostBar[]): CostBar {
  const middle = bars[Math.floor((bars.length - 1) / 2)];
  return { ...middle, g: middle.g + 2 };
}

/** The length that A* answers, toward the usual goal: for the prose. */
export function answerOf(
  text: string,
  name: keyof typeof ESTIMATES,
  reopen: Reopening = "always",
): number {
  const start = readWrittenBoard(text);
  const { frame, last } = pathCostsScene(start, blankLast(start), name, reopen);
  return frame(last).next.g;
}
