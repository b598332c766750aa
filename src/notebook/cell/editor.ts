import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Prec } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { WhileConnected } from "../../kit/connection";
import { hangingIndents } from "./editor-indents";
import { markedLines, markEditorLines } from "./editor-marks";
import type { LineMarks } from "./line-marks";
import type { TappedPlace } from "./tapped-place";

export type Language = "javascript" | "python";

export interface Editor {
  /** Replaces the code as one change, which the reader can undo. */
  replace(code: string): void;
  undo(): void;
  focus(at?: TappedPlace): void;
  goToLine(line: number): void;
  markLines(marks: LineMarks): void;
}

export interface EditorListener {
  onChange(code: string, canUndo: boolean): void;
  /** Called before `onChange`, when one edit removes most of the code. */
  onOverwrite(): void;
  onRun(): void;
  readonly whileConnected: WhileConnected;
}

/**
 * Tab indents, so Escape is the way out. It moves the focus to the editor's box, from where Tab and
 * Shift-Tab pass the editor by, and Enter goes back in.
 */
function wireEscape(host: HTMLElement, { contentDOM }: EditorView, signal: AbortSignal): void {
  host.tabIndex = -1;
  host.addEventListener("focus", () => (contentDOM.tabIndex = -1), { signal });
  host.addEventListener("blur", () => (contentDOM.tabIndex = 0), { signal });
  const moveFocus = (event: KeyboardEvent): void => {
    const isInside = event.target === contentDOM;
    if (event.isComposing || event.key !== (isInside ? "Escape" : "Enter")) return;
    event.preventDefault();
    (isInside ? host : contentDOM).focus();
  };
  host.addEventListener("keydown", moveFocus, { signal });
}

function isOverwrite({ changes, startState }: ViewUpdate): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed > 1 && removed > startState.doc.length / 2;
}

/** Puts the caret on the character that was tapped, and that character back under the finger. */
function putCaret(view: EditorView, { offset, depth }: TappedPlace): void {
  const anchor = Math.min(offset, view.state.doc.length);
  view.dispatch({ selection: { anchor } });
  view.requestMeasure({
    // This takes the place of the request to scroll to a marked line.
    key: markedLines,
    read() {
      const row = view.coordsAtPos(anchor);
      const middle = row
        ? (row.top + row.bottom) / 2 - view.documentTop
        : view.lineBlockAt(anchor).top;
      return view.documentPadding.top + middle - depth;
    },
    write: (top) => (view.scrollDOM.scrollTop = top),
  });
}

export function openEditor(
  host: HTMLElement,
  language: Language,
  code: string,
  { onChange, onOverwrite, onRun, whileConnected }: EditorListener,
): Editor {
  const run = (): boolean => (onRun(), true);
  host.replaceChildren();
  let view = new EditorView({
    parent: host,
    doc: code,
    extensions: [
      Prec.high(keymap.of(["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run })))),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      history(),
      lineNumbers(),
      highlightActiveLine(),
      markedLines,
      indentOnInput(),
      bracketMatching(),
      language === "python" ? [python(), indentUnit.of("    ")] : javascript({ typescript: true }),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      hangingIndents,
      EditorView.contentAttributes.of({
        "aria-label": "Your code",
        "aria-description": "Tab indents. Escape leaves the editor.",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        if (isOverwrite(update)) onOverwrite();
        onChange(update.state.doc.toString(), undoDepth(update.state) > 0);
      }),
    ],
  });
  // A view listens to the whole page. Its state, with the undo history, outlives it.
  let isDestroyed = false;
  whileConnected((signal) => {
    if (isDestroyed) view = new EditorView({ parent: host, state: view.state });
    wireEscape(host, view, signal);
    signal.addEventListener("abort", () => {
      view.destroy();
      isDestroyed = true;
    });
  });
  return {
    replace: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: isolateHistory.of("full"),
      }),
    undo() {
      undo(view);
      // The Undo button is about to be hidden, so the focus moves to the editor.
      if (undoDepth(view.state) === 0) view.focus();
    },
    focus(at) {
      view.focus();
      if (at) putCaret(view, at);
    },
    markLines: (marks) => markEditorLines(view, marks),
    goToLine(line) {
      const { doc } = view.state;
      view.dispatch({
        selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
        scrollIntoView: true,
      });
    },
  };
}
