import { select } from "d3-selection";
import type { DiffLine } from "../../notebook/bugs/changes";
import { indentOf } from "../../notebook/indent";
import { patchAll } from "../../views/patch";

const SIGNS = { removed: "−", added: "+" };

/** Code with a sign before each line that a change removes or adds. */
export function diffView(host: Element): (lines: readonly DiffLine[]) => void {
  host.replaceChildren();
  return (lines) =>
    patchAll(
      select(host).selectAll("span").data(lines).join("span"),
      ({ text, change }, place) => ({
        text: `${change ? SIGNS[change] : " "} ${text}`,
        style: `--indent:${indentOf(text)}`,
        "data-change": change,
        // A quiet figure shows only the changes, and the line on each side of them.
        class: lines.slice(Math.max(0, place - 1), place + 2).some((near) => near.change)
          ? undefined
          : "far",
      }),
    );
}
