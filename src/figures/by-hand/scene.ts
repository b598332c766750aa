import { blankCell, type Board } from "../../solver/tiles/board";
import { distancesTo, MAX_EXACT_CELLS } from "../../solver/tiles/distances";
import { linearConflict } from "../../solver/tiles/heuristics/linear-conflict";
import { swapTiles } from "../../solver/tiles/moves";
import { plural } from "../../solver/words";
import { type Action, describeAction, type History, isSwap } from "../../kit/scenes/history";
import {
  describePhase,
  phaseMarks,
  type Plan,
  planOf,
  progressAt,
  slideOf,
} from "../../kit/scenes/plan";
import { planByHand } from "../../kit/scenes/plan-by-hand";
import { type Frame, milestones, type BoardScene } from "../../kit/scenes/scene";

export interface ByHandFrame extends Frame {
  readonly board: Board;
  readonly markOf: (tile: number) => string | undefined;
  readonly phase: number;
  /** The cells where the tiles in hand belong. */
  readonly homes: readonly number[];
  /** The reader has been set the plan's first task, and has not done it yet. */
  readonly isTaskOpen: boolean;
  /** The blank's cells since the tile that has just slid last did so. */
  readonly route: readonly number[];
}

interface Shortest {
  readonly moves: number;
  readonly isExact: boolean;
}

export interface ByHandScene extends BoardScene<ByHandFrame> {
  /** The method's moves, from where the reader's own end. */
  readonly plan: Plan;
  /** The reader's moves, and then the method's. */
  readonly actions: readonly Action[];
  /** The step at which each phase is over. */
  readonly ends: readonly number[];
  /** The fewest moves from the start, or a lower bound. An unsolvable board has none. */
  shortest(): Shortest | undefined;
}

function shortestOf(start: Board, goal: Board): Shortest | undefined {
  const isExact = start.tiles.length <= MAX_EXACT_CELLS;
  const moves = isExact ? distancesTo(goal).of(start) : linearConflict(goal)(start.tiles);
  return moves === undefined ? undefined : { moves, isExact };
}

/** An unsolvable board has no plan, but the method locks what it would with two last tiles exchanged. */
function lockedWhenStuck(board: Board, goal: Board): number[] {
  const last = planByHand(goal, goal)?.phases.at(-1)?.tiles ?? [];
  const plan = planByHand(swapTiles(board, last[0], last[1]), goal);
  return plan ? progressAt(plan, 0).locked.filter((tile) => !last.includes(tile)) : [];
}

/** How much of the plan is given away: all of it, only its first task, or none. */
export type Marks = "shown" | "first" | "hidden";

/** The reader's own moves come first, and the method finishes from wherever they end. */
export function byHandScene(
  history: History,
  goal: Board,
  by: "move" | "phase",
  marks: Marks = "shown",
): ByHandScene {
  const [start, own] = [history.boards[0], history.actions.length];
  const found = planByHand(history.boards[own], goal);
  const plan = found ?? planOf(history.boards[own], []);
  const last = own + plan.moves.length;
  const ends = plan.ends.map((end) => own + end);
  const moments = milestones([own, ...ends], last);
  // A swap makes another puzzle, which the start's shortest solution says nothing of.
  const shortest = (): Shortest | undefined =>
    found && !history.actions.some(isSwap) ? shortestOf(start, goal) : undefined;

  function narrate(step: number, ahead: Plan | undefined, made: number): string {
    if (!ahead) return "This board is unsolvable, so no method can finish it.";
    const { phase } = progressAt(ahead, made);
    if (!phase) {
      const fewest = shortest();
      const best = fewest
        ? `, where a shortest solution has ${fewest.isExact ? "" : "at least "}${fewest.moves}`
        : "";
      return `Solved by hand in ${plural(step, "move")}${best}.`;
    }
    if (marks === "hidden") {
      if (step === 0) return "Tap a tile to slide it.";
      if (step <= own) return `${describeAction(history, step)}.`;
      const { tile, way } = slideOf(ahead, made - 1);
      return `Tile ${tile} slides ${way}.`;
    }
    if (step > 0 && step <= own)
      return `${describeAction(history, step)}. Next: ${phase.label.toLowerCase()}.`;
    if (moments.includes(step)) return describePhase(phase);
    const { tile, way } = slideOf(ahead, made - 1);
    return `${phase.label}: tile ${tile} slides ${way}${phase.tiles.includes(tile) ? "" : ", to let the blank by"}.`;
  }

  const path = [...history.boards, ...plan.boards.slice(1)];

  const task =
    marks === "first"
      ? planByHand(start, goal)?.phases.find(({ moves }) => moves.length > 0)
      : undefined;

  function routeTo(step: number): number[] {
    const slid = (at: number): number => path[at].tiles[blankCell(path[at - 1])];
    let from = Math.max(0, step - 1);
    while (from > 0 && slid(from) !== slid(step)) from--;
    return path.slice(from, step + 1).map(blankCell);
  }

  function frame(step: number): ByHandFrame {
    const ahead = step < own ? planByHand(path[step], goal) : found;
    const made = Math.max(0, step - own);
    const shown = ahead ?? planOf(path[step], []);
    const { index, phase, locked } = progressAt(shown, made);
    const isHome = (tile: number): boolean =>
      path[step].tiles.indexOf(tile) === goal.tiles.indexOf(tile);
    const placed = ahead
      ? [...locked, ...(phase?.tiles.filter(isHome) ?? [])]
      : lockedWhenStuck(path[step], goal);
    const placedMarkOf = (tile: number): string | undefined =>
      placed.includes(tile) ? "locked" : undefined;
    const isDone = task?.tiles.every(isHome);
    return {
      narration: isDone ? `${task?.label}: done.` : narrate(step, ahead, made),
      board: path[step],
      markOf: ahead && marks !== "hidden" && !isDone ? phaseMarks(shown, made) : placedMarkOf,
      phase: index,
      isTaskOpen: isDone === false,
      homes: phase?.tiles.map((tile) => goal.tiles.indexOf(tile)) ?? [],
      route: routeTo(step),
    };
  }

  return {
    start,
    goal,
    plan,
    actions: [...history.actions, ...plan.moves],
    ends,
    shortest,
    path,
    printStep: moments[Math.floor((moments.length - 1) / 2)],
    last,
    moments,
    stops: by === "phase" ? moments : undefined,
    pace: () => (by === "phase" ? 0.8 : 3),
    frame,
  };
}
