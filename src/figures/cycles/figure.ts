import { select } from "d3-selection";
import { type CyclesScene, cyclesScene } from "./scene";
import { BLANK, sameBoard } from "../../solver/tiles/board";
import { cycleNotation } from "../../solver/tiles/permutation";
import { randomBoard } from "../../solver/tiles/random";
import { plural } from "../../solver/words";
import { boardView, marking } from "../../views/board";
import { drawPaths, type Group } from "../../views/canvas";
import { coloringsView } from "./colorings";
import { arrowsHome, checkerboard, wayHome } from "./overlays";
import { cyclesView } from "./cycles-view";
import { fill, part } from "../../views/dom";
import type { Definition, Mounted } from "../../kit/definition";
import { OWN_MOVES, readPlay } from "../../kit/controls/board-actions";
import { upTo } from "../../kit/params";
import { FOURTEEN_FIFTEEN } from "../../kit/controls/presets";
import { slideOrSwap, toolHint } from "../../kit/controls/slide-or-swap";
import type { Swapper } from "../../kit/controls/swapper";

export const figure: Definition<CyclesScene> = {
  title: "A board as a permutation",
  summary: "Arrows lead each piece home, and close up into cycles.",
  prompt: ({ params }) => ({
    question: params.show === "cycles" ? "What are the cycles?" : "Can this board be solved?",
    about: "board",
  }),
  defaults: { board: "231456870", goal: "", moves: "" },
  ...OWN_MOVES,
  choices: { show: ["cycles", "checkerboard"], tool: ["slide", "swap"] },
  presets: [
    { label: "2×3", board: "412503" },
    { label: "3×3, solved", board: "123456780" },
    { label: "3×3, mixed", board: "704562381" },
    FOURTEEN_FIFTEEN,
  ],
  random: randomBoard,
  scene: (params) =>
    cyclesScene(...readPlay(params, upTo(4)), params.show as "cycles" | "checkerboard"),
  mount,
};

function mount(root: HTMLElement): Mounted<CyclesScene> {
  const board = boardView(part(root, "board"));
  const floor = select(part(root, "board"))
    .select("svg")
    .insert("g", ".tiles")
    .attr("class", "floor") as unknown as Group;
  const rings = cyclesView(part(root, "cycles"));
  const colorings = coloringsView(part(root, "colorings"));
  let swapper: Swapper | undefined;
  return {
    draw({ scene, frame, step, params, isMasked }) {
      const { goal } = scene;
      const { picked, cursor } = swapper?.state ?? {};
      board({ board: frame.board, markOf: marking([picked]), cursor });
      fill(root, {
        hint: toolHint(swapper, params.tool),
        notation: sameBoard(frame.board, goal) ? "All at home" : cycleNotation(frame.board, goal),
        count: plural(frame.cycles.length, "cycle"),
      });
      drawPaths(floor, params.show === "cycles" ? [] : checkerboard(goal));
      if (params.show === "cycles") {
        drawPaths(board.overlay, isMasked ? [] : arrowsHome(frame.board, goal));
        const swapped = frame.moved.length === 1 ? [BLANK, ...frame.moved] : frame.moved;
        // A lesson lights the pair that it speaks of, which may be the next swap's.
        rings(frame.cycles, root.hasAttribute("data-quiet") ? [] : swapped);
      } else {
        drawPaths(board.overlay, wayHome(frame.board, goal));
        colorings(scene.series, step);
      }
    },
    wire(live) {
      swapper = slideOrSwap(part(root, "board"), live);
    },
  };
}
