import { withParams } from "../browser/address";
import { copyText } from "../browser/clipboard";
import { siteUrl } from "../browser/site-root";
import { part } from "../../views/dom";
import { showMistake } from "./board-input";
import type { Controller } from "../controller";
import { paramsToLink } from "../link";
import { boardsOf } from "../scene-boards";

/** The figure's own page, at this frame. */
function linkOf(figure: Controller): string {
  const page = siteUrl(`figures/${figure.root.dataset.figure}/`);
  return withParams(page, "", paramsToLink(figure), figure.definition.defaults).href;
}

function embedCodeOf(figure: Controller): string {
  const frame = Object.assign(document.createElement("iframe"), {
    src: linkOf(figure),
    title: figure.definition.title,
    width: "960",
    height: "540",
  });
  frame.setAttribute("style", "border: 0; max-width: 100%");
  return frame.outerHTML;
}

export function wireShare(figure: Controller): void {
  const { root } = figure;
  const menu = part<HTMLDetailsElement>(root, "share");
  for (const [name, textOf] of [
    ["copy-link", linkOf],
    ["copy-embed", embedCodeOf],
  ] as const) {
    part(root, name).addEventListener("click", () => copyText(textOf(figure), part(root, name)));
  }
  for (const button of menu.querySelectorAll<HTMLElement>("[data-export]")) {
    button.addEventListener("click", () => {
      import("../export/export")
        .then(({ exportFigure }) => exportFigure(figure, button.dataset.export as string))
        .catch(() =>
          showMistake(root, new Error("The export failed. Check the connection and try again.")),
        );
    });
  }
  const ask = part<HTMLInputElement>(root, "ask");
  ask.addEventListener("change", () => figure.mask.setAsking(ask.checked));
  part(root, "reveal").addEventListener("click", () => figure.mask.reveal());

  menu.addEventListener("toggle", () => {
    const offer = (label: string, isOffered: boolean): void => {
      (menu.querySelector(`[data-export="${label}"]`) as HTMLElement).hidden = !isOffered;
    };
    const boards = boardsOf(figure.scene);
    // A chart has a goal, but shows no board.
    const showsBoard = (figure.definition.presets ?? figure.frame.board) !== undefined;
    offer("Board as TikZ", boards !== undefined && showsBoard);
    offer("Path as TikZ", (boards?.path.length ?? 0) > 1);
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.preventDefault();
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
  const closeIfOutside = ({ target }: Event): boolean =>
    (menu.open &&= menu.contains(target as Node));
  figure.whileConnected((signal) =>
    document.addEventListener("pointerdown", closeIfOutside, { signal }),
  );
}
