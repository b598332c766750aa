import { BLANK, blankCell, type Board, taxicab } from "../../solver/tiles/board";
import { isSolvable, type Parity, parityOf } from "../../solver/tiles/parity";
import { tileCycles } from "../../solver/tiles/permutation";
import { plural } from "../../solver/words";
import { type HandsOnScene, handsOnScene } from "../../kit/scenes/hands-on";
import { describeAction, type History, isSwap, movedTiles } from "../../kit/scenes/history";

export interface Coloring {
  /** The parity of the permutation. */
  readonly parity: Parity;
  /** The parity of the blank's distance from home, which is the color of its square. */
  readonly square: Parity;
  /** The board was reached by a swap of two tiles, and not by a move. */
  readonly isSwapped: boolean;
}

export interface CyclesScene extends HandsOnScene<{
  readonly cycles: readonly (readonly number[])[];
}> {
  readonly series: readonly Coloring[];
}

export const SQUARE_COLOR: Readonly<Record<Parity, string>> = { even: "light", odd: "dark" };

export function cyclesScene(
  history: History,
  goal: Board,
  show: "cycles" | "checkerboard",
): CyclesScene {
  const all = history.boards.map((board) => tileCycles(board, goal));
  const series = history.boards.map((board, step) => ({
    parity: parityOf(board.tiles.length - all[step].length),
    square: parityOf(taxicab(board, blankCell(board), blankCell(goal))),
    isSwapped: step > 0 && isSwap(history.actions[step - 1]),
  }));

  function ofCycles(step: number): string {
    const [pieces, count] = [goal.tiles.length, all[step].length];
    const sum = `${pieces} − ${count} = ${plural(pieces - count, "swap")}, which is ${series[step].parity}`;
    if (step === 0)
      return `With ${pieces} pieces in ${plural(count, "cycle")}, sorting takes ${sum}.`;
    const [a, b = BLANK] = movedTiles(history, step);
    const effect =
      count > all[step - 1].length ? "splits one cycle in two" : "joins two cycles into one";
    return `Swapping ${a} and ${b} ${effect}, so sorting now takes ${sum}.`;
  }

  function ofColors(board: Board, step: number): string {
    const { parity, square, isSwapped } = series[step];
    const verdict = isSolvable(board, goal)
      ? "in step, as at the goal"
      : "out of step, so the goal is out of reach";
    const state = `${parity} and ${SQUARE_COLOR[square]} are ${verdict}`;
    if (step === 0) return `The sign and the blank’s square: ${state}.`;
    const flips = isSwapped ? "only the sign flips" : "both flip";
    return `${describeAction(history, step)} and ${flips}: ${state}.`;
  }

  const scene = handsOnScene(history, goal, (board, step) => ({
    narration: show === "cycles" ? ofCycles(step) : ofColors(board, step),
    cycles: all[step],
  }));
  return { ...scene, series };
}
