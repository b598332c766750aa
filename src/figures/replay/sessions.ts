// A figure's cells, one for each program and language, and the replay that each has given.
import type { Params } from "../../kit/browser/address";
import type { Figure } from "../../kit/definition";
import { Cell, type RunState } from "../../notebook/cell/cell";
import { SavedCode } from "../../notebook/cell/saved-code";
import type { Language } from "../../notebook/cell/editor";
import { indentOf } from "../../notebook/indent";
import type { RecordingRequest, Returned } from "../../notebook/replay/recording";
import type { Replay, Run } from "../../notebook/replay/replay";
import { inferenceRunner, TRACERS } from "../../notebook/replay/runners";
import { runIn } from "../../notebook/sandbox/run";
import { toRows } from "../../solver/tiles/board";
import { writeBoard } from "../../solver/tiles/notation/write";
import { part, setLinkTail, setText } from "../../views/dom";
import type { ReplayScene } from "./scene";

/** One program in one language. */
export interface Session {
  cell?: Cell<Returned, string>;
  run: RunState<Returned, string>;
  /** The latest replay, and the code that it is of. */
  replay?: Replay;
  code?: string;
  /** The board of the reader's latest run. */
  board?: string;
  isBusy?: boolean;
  failure?: string;
}

/** What the build puts in the page: each program's code, and a replay of the one that shows. */
export interface Built {
  readonly codes: Readonly<Record<string, string | undefined>>;
  readonly key: string;
  readonly replay: Replay;
}

export const keyOf = ({ program, language }: Params): string => `${program}.${language}`;

/** The reader's own program is the one that the judge has. */
const cellName = (key: string): string =>
  key.startsWith("own.") ? key.replace("own", "sliding-puzzle") : `replay.${key}`;

const sessions = new WeakMap<HTMLElement, Map<string, Session>>();

const builtOf = (root: HTMLElement): Built => JSON.parse(part(root, "built").textContent ?? "");

export function sessionOf(root: HTMLElement, params: Params): Session {
  let known = sessions.get(root);
  if (!known) {
    const { codes, key, replay } = builtOf(root);
    const code = codes[key] ?? "";
    // The build's replay is of the course's code, and the reader may have saved their own.
    const isCurrent =
      import.meta.env.SSR || new SavedCode(cellName(key), code, () => {}).code === code;
    sessions.set(root, (known = new Map(isCurrent ? [[key, { run: {}, replay, code }]] : [])));
  }
  if (!known.has(keyOf(params))) known.set(keyOf(params), { run: {} });
  return known.get(keyOf(params)) as Session;
}

/** Whether the code is no longer the one that was replayed. */
export const isStale = ({ cell, code }: Session): boolean =>
  cell !== undefined && code !== undefined && cell.code !== code;

/** On a phone the graph stands below the code, and may be under the dock or off the screen. */
export function showStage(root: HTMLElement): void {
  const topOfDock = root.querySelector(".dock")?.getBoundingClientRect().top ?? Infinity;
  if (part(root, "graph").getBoundingClientRect().bottom > Math.min(topOfDock, innerHeight))
    root.querySelector(".stage")?.scrollIntoView();
}

/** A cell like the one that the build made, with other code. */
function cellWith(model: Element, code: string): HTMLElement {
  const host = model.cloneNode(true) as HTMLElement;
  const lines = code.split("\n").flatMap((text) => {
    const line = Object.assign(document.createElement("span"), { className: "line" });
    line.style.setProperty("--indent", String(indentOf(text)));
    line.textContent = text;
    return ["\n", line];
  });
  host.querySelector("code")?.replaceChildren(...lines.slice(1));
  return host;
}

/** Gives a function that shows the cell of the figure's parameters, and makes it if it is new. */
export function cellSwitcher(
  root: HTMLElement,
  live: Figure<ReplayScene>,
  onReplay: () => void,
): () => Session {
  const { codes, key: builtKey } = builtOf(root);
  const builtHost = part(root, "cells").firstElementChild as HTMLElement;
  const model = builtHost.cloneNode(true) as Element;
  const hosts = new Map([[builtKey, builtHost]]);

  function open(session: Session, params: Params, host: HTMLElement): Cell<Returned, string> {
    const language = params.language as Language;
    setLinkTail(part(host, "judge"), `?language=${language}`);
    let stopInference: (() => void) | undefined;
    const refresh = (): void => void (sessionOf(root, live.params) === session && live.set({}));

    function infer(run: Run): void {
      const finish = (outcome: Partial<Session>): void => {
        Object.assign(session, outcome, { isBusy: false });
        if (sessionOf(root, live.params) === session) onReplay();
      };
      stopInference = runIn<Replay, never>(inferenceRunner(), run, {
        succeed: (replay) => finish({ replay }),
        fail: () => finish({ failure: "The run could not be drawn. Check the connection." }),
      });
    }

    return new Cell<Returned, string>(host, {
      name: cellName(keyOf(params)),
      language,
      begin(code) {
        session.board = writeBoard(live.scene.start);
        showStage(root);
        const request: RecordingRequest = { code, watched: toRows(live.scene.start) };
        return { worker: TRACERS[language](), request };
      },
      onChange(run) {
        const { chunks: pieces, result, fault: error, code } = run;
        const isSameRun = pieces !== undefined && pieces === session.run.chunks;
        session.run = run;
        if (!isSameRun) {
          stopInference?.();
          const hasRun = pieces !== undefined && (pieces.length > 0 || error !== undefined);
          const isBusy = run.isRunning || hasRun;
          Object.assign(session, { replay: undefined, failure: undefined, code, isBusy });
          const start = session.board ?? writeBoard(live.scene.start);
          if (hasRun) infer({ start, pieces, value: result?.value, error });
        }
        // The editor may be in the middle of an edit, when its lines cannot be marked.
        queueMicrotask(refresh);
      },
      onEdit: () => queueMicrotask(() => live.redraw()),
      warn: (message) => setText(part(root, "message"), message),
      whileConnected: live.whileConnected,
    });
  }

  return () => {
    const { params } = live;
    const [key, session] = [keyOf(params), sessionOf(root, params)];
    if (!hosts.has(key))
      hosts.set(key, part(root, "cells").appendChild(cellWith(model, codes[key] ?? "")));
    for (const [other, host] of hosts) host.hidden = other !== key;
    session.cell ??= open(session, params, hosts.get(key) as HTMLElement);
    return session;
  };
}
