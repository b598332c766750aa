import type { Params } from "../browser/address";
import type { HandsOnScene } from "../scenes/hands-on";
import { type Action, type History, readHistory, writeActions } from "../scenes/history";
import type { Board } from "../../solver/tiles/board";
import type { Figure } from "../definition";
import { readPuzzle, type Sizes } from "../params";
import type { TileHandlers } from "./tiles";

/** Part of the definition of a figure whose steps are the reader's own moves. */
export const OWN_MOVES = {
  clears: { board: ["moves"] },
  undoable: ["moves"],
  moveLists: ["moves"],
};

export function readPlay(params: Params, sizes: Sizes): [history: History, goal: Board] {
  const { start, goal } = readPuzzle(params, sizes);
  return [readHistory(start, params.moves), goal];
}

/** Acts on the board that is showing. What had come after it in the history is dropped. */
export function act(figure: Figure<HandsOnScene>, actions: readonly Action[]): void {
  const past = figure.scene.history.actions.slice(0, figure.step);
  figure.set({ moves: writeActions([...past, ...actions]), step: "last" });
}

export function sliding(figure: Figure<HandsOnScene>): TileHandlers {
  return { board: () => figure.frame.board, slide: (moves) => act(figure, moves) };
}
