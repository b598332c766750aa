import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { indentOf } from "../indent";

/** Gives each line its `--indent`, so that where it wraps, the rest does not pass for an outer line. */
export const hangingIndents: Extension = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines: Range<Decoration>[] = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    // A hanging indent would move the stops of a line's tabs.
    if (text.includes("\t")) continue;
    const style = `--indent:${indentOf(text)}`;
    lines.push(Decoration.line({ class: "hanging", attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
});
