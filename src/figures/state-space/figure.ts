import type { Params } from "../../kit/browser/address";
import type { Definition, Figure, Mounted, Shown } from "../../kit/definition";
import type { Output, Space } from "../../notebook/output/output";
import { OUTPUTS } from "../../notebook/output/outputs";
import { InputError } from "../../solver/input-error";
import { ALGORITHMS } from "../../solver/search/algorithms";
import { readWrittenBoard } from "../../solver/tiles/notation/plain";
import { quote } from "../../solver/words";
import { boardView } from "../../views/board";
import { changeDetector } from "../../views/canvas";
import { fill, part, selectOption } from "../../views/dom";
import { EXAMPLES } from "./examples";
import { graphView, wordOf } from "./graph-view";
import { pictureView } from "./pictures";
import { type SpaceScene, spaceScene, standingAt } from "./scene";
import { drawSearches } from "./table-view";

/** What is drawn until a cell hands its output over. */
const PLACEHOLDER: Output = { boards: ["1230"] };

/** The lines of a state's text that a phone makes room for. */
const MOST_LINES = 8;

const examples = new Map<string, Output>();

/** The build puts the space of each example that a figure can show into that figure's HTML. */
function outputOf(root: HTMLElement | undefined, puzzle: string): Output {
  if (!root || puzzle === "") return (root && OUTPUTS.get(root)) ?? PLACEHOLDER;
  const data = root.querySelector(`script[data-puzzle="${puzzle}"]`);
  if (!data) throw new InputError(`This figure does not have the puzzle ${quote(puzzle)}.`);
  if (!examples.has(puzzle)) examples.set(puzzle, { space: JSON.parse(data.textContent) as Space });
  return examples.get(puzzle) as Output;
}

export const figure: Definition<SpaceScene> = {
  title: "The graph of any puzzle",
  summary: "Jugs, a river, towers and blocks, each from a few lines of code, under every search.",
  sample: { puzzle: "hanoi-5" },
  defaults: { puzzle: "jugs", at: "", step: "last" },
  choices: {
    search: ["usual", ...Object.keys(ALGORITHMS)],
    by: ["search", "solution"],
    show: ["all", "found", "graph"],
  },
  clears: { step: ["at"] },
  implied: (changes): Params =>
    "by" in changes ? { step: changes.by === "solution" ? "0" : "last" } : {},
  scene({ puzzle, search, by }, _, root) {
    if (puzzle !== "" && !Object.hasOwn(EXAMPLES, puzzle))
      throw new InputError(`There is no puzzle named ${quote(puzzle)}.`);
    return spaceScene(outputOf(root, puzzle), search, by);
  },
  mount,
};

function mount(root: HTMLElement): Mounted<SpaceScene> {
  const graph = graphView(part(root, "graph"));
  const [picture, board] = [pictureView(part(root, "picture")), boardView(part(root, "board"))];
  const [isNewScene, isNewStep] = [changeDetector(), changeDetector()];
  let pointed: number | undefined;

  function draw({ params, scene, frame, step }: Shown<SpaceScene>): void {
    const { labels } = scene.graph;
    if (isNewStep(scene, step)) pointed = undefined;
    const named = params.at ? labels.findIndex((label) => wordOf(label) === params.at) : -1;
    const isBare = params.show === "graph" && step === 0;
    const asked = pointed ?? (named < 0 ? undefined : named);
    const isExpanding =
      !isBare && params.by === "search" && frame.statuses[frame.focus] === "current";
    const label = labels[asked ?? (isBare ? 0 : frame.focus)];
    const example = EXAMPLES[params.puzzle];
    if (isNewScene(scene)) {
      root.setAttribute("data-state", example ? "picture" : scene.isTiles ? "board" : "text");
      root.setAttribute("data-searches", String(scene.results?.searches.length ?? 0));
      root.toggleAttribute("data-single", !scene.watched && scene.last === 0);
      const lines = Math.min(MOST_LINES, labels[0].split("\n").length);
      part(root, "label").parentElement?.setAttribute("style", `--lines:${lines}`);
      drawSearches(root, scene);
      selectOption(part(root, "puzzle"), params.puzzle);
      const { searched } = scene.watched ?? {};
      fill(root, {
        summary: scene.results?.summary ?? "",
        conventions: searched ? `${searched.name}: ${searched.conventions}.` : "",
      });
    }
    if (scene.watched) {
      graph.draw({
        graph: scene.graph,
        statuses: isBare
          ? standingAt(
              labels.map(() => "unseen"),
              asked ?? -1,
            )
          : standingAt(frame.statuses, named),
        path: isBare ? [] : frame.path,
        chosen: asked ?? (isExpanding ? frame.focus : undefined),
        isFoundOnly: params.show === "found",
      });
    }
    if (example) picture(example.picture, label);
    else if (scene.isTiles) board({ board: readWrittenBoard(label) });
    fill(root, { label: scene.isTiles ? "" : label });
  }

  function wire(live: Figure<SpaceScene>): void {
    function point(node: number | undefined): void {
      if (node === pointed) return;
      pointed = node;
      live.redraw();
    }
    const host = part(root, "graph");
    for (const type of ["pointermove", "click"] as const)
      host.addEventListener(type, (event) => point(graph.nodeAt(event)));
    host.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && point(undefined),
    );

    const restart = (changes: Params): boolean =>
      live.set({ ...changes, at: "", step: live.params.by === "solution" ? "0" : "last" });
    for (const name of ["puzzle", "search"]) {
      const menu = part<HTMLSelectElement>(root, name);
      menu.addEventListener("change", () => restart({ [name]: menu.value }));
    }
    part(root, "rows").addEventListener("click", ({ target }) => {
      const search = (target as Element).closest("tr")?.dataset.name;
      if (search) restart({ search });
    });
  }

  return { draw, wire };
}
