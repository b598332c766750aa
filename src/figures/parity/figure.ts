import { pointer } from "d3-selection";
import { type ParityScene, parityScene } from "./scene";
import { sameBoard } from "../../solver/tiles/board";
import { blankLast } from "../../solver/tiles/goals";
import { writeBoard } from "../../solver/tiles/notation/write";
import { randomBoard } from "../../solver/tiles/random";
import { boardView, marking } from "../../views/board";
import { fill, part } from "../../views/dom";
import { countPlot } from "./count-plot";
import { inversionsView } from "./inversions";
import { parityPlot } from "./parity-plot";
import type { Definition, Figure, Mounted, Shown } from "../../kit/definition";
import { OWN_MOVES, readPlay } from "../../kit/controls/board-actions";
import { upTo } from "../../kit/params";
import { FOURTEEN_FIFTEEN } from "../../kit/controls/presets";
import { slideOrSwap, toolHint } from "../../kit/controls/slide-or-swap";
import type { Swapper } from "../../kit/controls/swapper";

export const figure: Definition<ParityScene> = {
  title: "Inversions and parity",
  summary: "Slide and swap tiles, and watch the one thing that no move can change.",
  prompt: ({ params }) =>
    params.show === "order"
      ? undefined
      : {
          question:
            params.show === "all" ? "Can this board be solved?" : "How many inversions are there?",
          about: "board",
        },
  defaults: { board: "123456780", goal: "", moves: "ULURDLLDRU", step: "last" },
  ...OWN_MOVES,
  choices: { tool: ["slide", "swap"], show: ["all", "inversions", "order"] },
  presets: [
    { label: "2×2", board: "3102" },
    { label: "2×3, unsolvable", board: "123540" },
    { label: "3×2", board: "41/25/03" },
    { label: "3×3", board: "704562381" },
    { label: "3×3, spiral goal", board: "134802765", goal: "spiral" },
    { label: "4×4", board: "12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3" },
    FOURTEEN_FIFTEEN,
    { label: "5×5", board: "1 2 3 4 5/6 7 8 9 10/11 12 0 13 14/16 17 18 19 15/21 22 23 24 20" },
  ],
  random: randomBoard,
  scene: (params) => parityScene(...readPlay(params, upTo(5)), params.show !== "order"),
  mount,
};

function mount(root: HTMLElement): Mounted<ParityScene> {
  const board = boardView(part(root, "board"));
  const inversions = inversionsView(part(root, "inversions"));
  const plot = parityPlot(part(root, "plot"));
  const [counts, totals] = ["counts", "totals"].map((name) => countPlot(part(root, name)));
  let swapper: Swapper | undefined;

  function draw({ scene, frame, step, params }: Shown<ParityScene>): void {
    const { picked, cursor } = swapper?.state ?? {};
    const markOf = picked ? marking([picked]) : frame.markOf;
    board({ board: frame.board, markOf, cursor });
    inversions(frame);
    plot(scene, step);
    counts(scene, step, false);
    totals(scene, step, scene.start.columns % 2 === 0);
    const { solvable, reason } = frame.verdict;
    // No panel draws the goal, so an unusual one is spelled out where it is short.
    const isNamed = scene.goal.tiles.length <= 9 && !sameBoard(scene.goal, blankLast(scene.goal));
    part(root, "verdict").setAttribute("data-verdict", solvable ? "solvable" : "unsolvable");
    fill(root, {
      ruling: solvable ? "Solvable." : "Unsolvable.",
      reason: isNamed ? `${reason} That goal is ${writeBoard(scene.goal)}.` : reason,
      hint: toolHint(swapper, params.tool),
    });
  }

  function wire(live: Figure<ParityScene>): void {
    swapper = slideOrSwap(part(root, "board"), live);
    plot.svg.on("click pointermove", (event: PointerEvent) => {
      const isDrag = event.buttons === 1 && event.pointerType !== "touch";
      if (event.type === "click" || isDrag) live.go(plot.stepAt(pointer(event)[0]));
    });
  }

  return { draw, wire };
}
