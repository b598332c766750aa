import { type WorkScene, workScene } from "./scene";
import { CHECKED } from "./review/variants";
import { searchView } from "../../notebook/replay/drawing/search-view";
import { picturesOf } from "./work-graph";
import { blankCell, shapeName } from "../../solver/tiles/board";
import { InputError } from "../../solver/input-error";
import { readMethod } from "../../solver/tiles/methods";
import { randomSolvableBoard } from "../../solver/tiles/random";
import { listOf } from "../../solver/words";
import { boardView, cellCenter, marking } from "../../views/board";
import { changeDetector, drawLabels } from "../../views/canvas";
import { fill, part } from "../../views/dom";
import type { Definition, Mounted, Shown } from "../../kit/definition";
import { readPuzzle, upTo } from "../../kit/params";
import { drawConventions } from "./conventions";
import { wireEditor } from "./editor";
import { textOf, workFor } from "../../practice/long-work";
import type { Job } from "../../kit/jobs/job";
import type { reviewOf } from "./review/job";
import worker from "./job-worker.ts?entry-url";

const REVIEW: Job<typeof reviewOf> = { worker };

const EXAMPLE = { board: "412503", search: "bfs", letters: "blank" };

export const figure: Definition<WorkScene> = {
  title: "Check my work",
  summary: "Paste moves or expanded boards, and see where they first go wrong.",
  defaults: { board: "412503", goal: "", search: "bfs", work: "L U R D R", step: "last" },
  undoable: ["work"],
  moveLists: ["work"],
  choices: { letters: ["blank", "tile"] },
  presets: [
    { ...EXAMPLE, label: "Moves with a detour", work: "L U R D R" },
    { ...EXAMPLE, label: "An illegal move", work: "left, up, up, right" },
    { ...EXAMPLE, label: "Tile moves", work: "RDLLU" },
    {
      ...EXAMPLE,
      label: "BFS in another order",
      board: "102453",
      work: "102453\n152403\n012453\n120453",
    },
    {
      ...EXAMPLE,
      label: "BFS with a bug",
      work: "412503\n402513\n412053\n412530\n042513\n420513\n012453\n410253",
    },
  ],
  random: randomSolvableBoard,
  scene(params, ask) {
    const { start, goal } = readPuzzle(params, upTo(4));
    const { search } = params;
    const { algorithm } = readMethod(search);
    if (!CHECKED.some((name) => name === algorithm))
      throw new InputError(`Boards can be checked against ${listOf(CHECKED)}, not ${algorithm}.`);
    const text = workFor(params.work)?.trim();
    const letters = params.letters as "blank" | "tile";
    const review = text ? ask(REVIEW, { start, goal, text, search, letters }) : undefined;
    return workScene(start, goal, review, Boolean(text) && !review);
  },
  mount,
};

function mount(root: HTMLElement): Mounted<WorkScene> {
  const boards = [0, 1, 2].map((slot) => boardView(part(root, `board-${slot}`)));
  const textArea = part<HTMLTextAreaElement>(root, "work");
  const [isNewWork, isNewSearch] = [changeDetector(), changeDetector()];
  const graph = searchView(part(root, "graph"), { width: 620, height: 220 });
  const isNewScene = changeDetector();
  let pictureAt: ReturnType<typeof picturesOf> | undefined;
  let checked = "";

  function idleRemark({ pending }: WorkScene, work: string): string {
    if (pending)
      return root.getAttribute("aria-busy") === "false" ? "The check did not finish." : "Checking…";
    return workFor(work) === undefined
      ? "That work was too long for a link. Paste it again."
      : "Paste your work, and press Check.";
  }

  function draw({ scene, frame, params, step }: Shown<WorkScene>): void {
    if (isNewWork(params.work)) {
      checked = textOf(params.work);
      if (textArea.value !== checked) textArea.value = checked;
    }
    if (isNewSearch(params.search)) drawConventions(root, params.search);
    const isEdited = textArea.value !== checked;
    const review = isEdited ? undefined : scene.review;
    const idle = isEdited ? "The text has changed. Press Check." : idleRemark(scene, params.work);
    root.toggleAttribute("data-edited", isEdited);
    part(root, "verdict").setAttribute("data-verdict", review?.verdict ?? "");
    part(root, "offer").hidden = !review?.offer?.action;
    fill(root, {
      remark: review?.remark ?? idle,
      other: review?.offer?.remark ?? "",
      offer: review?.offer?.action ?? "",
    });
    const { start, goal } = scene;
    if (isNewScene(scene))
      pictureAt = shapeName(start) === "2×3" ? picturesOf(start, goal, scene.review) : undefined;
    root.toggleAttribute("data-graph", pictureAt !== undefined);
    if (pictureAt) graph.draw(pictureAt(step));
    boards.forEach((view, slot) => {
      const exhibit = frame.exhibits[slot];
      part(root, `exhibit-${slot}`).toggleAttribute("data-vacant", !exhibit);
      if (!exhibit) return;
      const { label, board, marked, arrow } = exhibit;
      const [x, y] = cellCenter(board, blankCell(board));
      fill(root, { [`label-${slot}`]: label });
      view({ board, markOf: marking(marked) });
      drawLabels(view.overlay, arrow ? [{ x, y: y + 13, text: arrow, kind: "illegal" }] : []);
    });
  }

  return { draw, wire: (live) => wireEditor(root, live) };
}
