import { type ByHandScene, byHandScene, type Marks } from "./scene";
import { blankCell } from "../../solver/tiles/board";
import { randomSolvableBoard } from "../../solver/tiles/random";
import { arrowsAlong } from "../../views/arrows";
import { boardView, cellCenter, outline } from "../../views/board";
import { drawPaths } from "../../views/canvas";
import { lengthsView } from "./lengths";
import { part } from "../../views/dom";
import { stageListView } from "../../views/stage-list";
import type { Definition } from "../../kit/definition";
import { OWN_MOVES, readPlay } from "../../kit/controls/board-actions";
import { wireTiles } from "../../kit/controls/tiles";
import { writeActions } from "../../kit/scenes/history";
import { upTo } from "../../kit/params";
import { NINE_CELL_PRESETS } from "../../kit/controls/presets";
import { wireStageList } from "../../kit/controls/stage-list";

const FIFTEEN = "2 8 7 11/5 0 4 15/13 9 14 3/1 10 6 12";

export const figure: Definition<ByHandScene> = {
  title: "Solving by hand",
  summary: "Rows, then columns, then the last 2×2, with finished tiles locked.",
  sample: { step: "40" },
  defaults: { board: FIFTEEN, goal: "", moves: "" },
  ...OWN_MOVES,
  choices: { by: ["move", "phase"], marks: ["shown", "first", "hidden"] },
  presets: [
    { label: "2×3", board: "450123" },
    ...NINE_CELL_PRESETS,
    { label: "4×4", board: FIFTEEN },
    { label: "5×5", board: "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0" },
  ],
  random: randomSolvableBoard,
  scene: (params) =>
    byHandScene(
      ...readPlay(params, upTo(10)),
      params.by as "move" | "phase",
      params.marks as Marks,
    ),
  mount(root) {
    const board = boardView(part(root, "board"));
    const phases = stageListView(part(root, "stages"));
    const lengths = lengthsView(part(root, "lengths"));
    return {
      draw({ scene, frame }) {
        board(frame);
        const blank = blankCell(frame.board);
        const route = frame.route.map((cell) => cellCenter(frame.board, cell));
        drawPaths(board.overlay, [
          { kind: "guide", name: "route", d: arrowsAlong(route) },
          { kind: "guide", name: "blank", d: outline(frame.board, blank, blank) },
          {
            kind: frame.isTaskOpen ? "guide task" : "guide",
            name: "homes",
            d: frame.homes.map((cell) => outline(frame.board, cell, cell)).join(""),
          },
        ]);
        phases(scene.plan.phases, frame.phase);
        // Only a lesson shows the bars, and on 3×3 they cost a table of all distances.
        if (root.matches("[data-quiet], [data-panels]")) lengths(scene);
      },
      wire(live) {
        wireStageList(part(root, "stages"), live, () => live.scene.ends);
        wireTiles(part(root, "board"), {
          board: () => live.frame.board,
          slide(moves) {
            const own = [...live.scene.actions.slice(0, live.step), ...moves];
            live.set({ moves: writeActions(own), step: String(own.length) });
          },
        });
      },
    };
  },
};
