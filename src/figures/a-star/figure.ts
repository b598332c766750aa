import type { Params } from "../../kit/browser/address";
import type { Definition, Mounted, Shown } from "../../kit/definition";
import { only, readPuzzle } from "../../kit/params";
import { memo } from "../../solver/memo";
import type { ClassicHeuristic } from "../../solver/tiles/heuristics";
import { randomSolvableBoard } from "../../solver/tiles/random";
import { changeDetector } from "../../views/canvas";
import { fill, keepInView, part } from "../../views/dom";
import { tableView } from "../../views/table";
import { CHANGES } from "./changes";
import { type AStarScene, aStarScene } from "./scene";
import { traceTableView } from "./table-view";
import { treeView } from "./tree-view";

/** The entries of the queue that are written out under the code that makes them. */
const MOST_ENTRIES = 5;

const sceneOf = memo(
  ({ board, goal, search, heuristic }: Params) => JSON.stringify([board, goal, search, heuristic]),
  (params: Params) => {
    const { start, goal } = readPuzzle(params, only("2×3"));
    const search = params.search as "astar" | "greedy";
    return aStarScene(start, goal, search, params.heuristic as ClassicHeuristic);
  },
  4,
);

export const figure: Definition<AStarScene> = {
  title: "A* by hand",
  summary: "The search tree, the priority queue and the trace table, beside the code.",
  sample: { step: "5" },
  prompt: ({ frame }) =>
    frame.frontier.length > 1
      ? { question: "Which board is taken next?", about: "next step", hints: '[data-part="queue"]' }
      : undefined,
  defaults: { board: "520143", goal: "" },
  choices: {
    search: ["astar", "greedy"],
    heuristic: ["manhattan", "misplaced"],
    change: ["all", ...Object.keys(CHANGES)],
  },
  presets: [
    { label: "520143, a false start", board: "520143" },
    { label: "024153, f rises twice", board: "024153" },
    { label: "405231, a shorter way turns up", board: "405231" },
  ],
  random: randomSolvableBoard,
  scene: (params) => sceneOf(params),
  mount,
};

function mount(root: HTMLElement): Mounted<AStarScene> {
  const tree = treeView(part(root, "tree"));
  const queue = tableView(part(root, "queue"));
  const entries = tableView(part(root, "entries"));
  const table = traceTableView(part(root, "rows"));
  const isNewFrame = changeDetector();

  function draw({ scene, frame, step }: Shown<AStarScene>): void {
    tree(frame.tree, scene.isGreedy);
    queue(frame.frontier.map(({ key, g, h }) => ({ key, cells: [key, g, h, g + h] })));
    const firstFew = scene.isGreedy ? [] : frame.frontier.slice(0, MOST_ENTRIES);
    entries(
      firstFew.map(({ key, f, g, arrival }) => ({
        key,
        cells: [`(${f},`, `${-g},`, `${arrival},`, `"${key}",`, `${g})`],
      })),
    );
    table(frame.rows);
    fill(root, { score: scene.isGreedy ? "h" : "f" });
    const pane = part(root, "pane");
    // The pane follows the step, but a mere redraw leaves it where the reader scrolled it.
    if (isNewFrame(scene, step, root.dataset.panels, root.hasAttribute("data-quiet")))
      keepInView(pane, part(root, "rows").lastElementChild);
  }

  return { draw };
}
