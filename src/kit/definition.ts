import type { Params } from "./browser/address";
import type { Ask } from "./jobs/job";
import type { FrameOf, Scene } from "./scenes/scene";
import type { Board } from "../solver/tiles/board";
import type { Random } from "../solver/tiles/random";
import type { WhileConnected } from "./connection";
import type { Prompt } from "./answer-mask";

export interface Preset extends Params {
  readonly label: string;
  readonly board: string;
}

/** Everything that a drawing depends on. */
export interface Shown<S extends Scene> {
  readonly params: Params;
  readonly scene: S;
  readonly step: number;
  readonly frame: FrameOf<S>;
  /** Steps are coming too fast to read. The figure may skip what cannot be seen: a full drawing will follow. */
  readonly isScrubbing?: boolean;
  /** The room is being asked, so the board must carry no marks that answer the question. */
  readonly isMasked?: boolean;
}

/** A figure that is awake, as its own event handlers see it. */
export interface Figure<S extends Scene> extends Shown<S> {
  readonly jobs: { cancel(): void; retry(): void };
  /** Changes parameters, `step` among them. Bad input is reported and changes nothing. */
  set(changes: Params): boolean;
  go(step: number): void;
  togglePlay(): void;
  redraw(): void;
  /** Highlights a board wherever the figure mentions it. */
  point(key: string | undefined): void;
  /**
   * For whatever reaches outside the figure: workers, timers, observers and the page's events.
   * Calls `start` now and whenever the figure is put back. Leaving the page aborts the signal.
   */
  readonly whileConnected: WhileConnected;
}

export interface Mounted<S extends Scene> {
  draw(shown: Shown<S>): void;
  /** Adds the figure's own event handlers. The build draws, but never calls this. */
  wire?(figure: Figure<S>): void;
}

/** One kind of figure. Its parameters are both its props in MDX and its fields in a link. */
export interface Definition<S extends Scene = Scene> {
  readonly title: string;
  readonly summary: string;
  /** The parameters that take free text. */
  readonly defaults: Params;
  /** The parameters that take one of a few words, the default first. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** The parameters that are emptied by a new board, by a new goal for it, and by a step. */
  readonly clears?: Readonly<Partial<Record<"board" | "goal" | "step", readonly string[]>>>;
  /** The parameters that hold the reader's own work. If a new board replaces it, Undo appears. */
  readonly undoable?: readonly string[];
  /** The parameters besides `board` and `goal` that hold a board. */
  readonly otherBoards?: readonly string[];
  /** The parameters that hold moves from `board`. A course with another goal rewrites them with it. */
  readonly moveLists?: readonly string[];
  /** Fetches code that only some parameters need. The figure waits for it before it wakes. */
  prepare?(params: Params): Promise<void>;
  /** Rewrites what was typed in its canonical form. The default is `withCanonicalBoards`. */
  canonical?(params: Params, scene: S): Params;
  /** Values that follow from a change, unless it gives them too. */
  implied?(changes: Params, before: Params): Params;
  readonly presets?: readonly Preset[];
  /** Parameters for the figure's picture in the gallery. */
  readonly sample?: Params;
  /** Downloads beyond those that every figure has, by label. */
  readonly exports?: Readonly<
    Record<string, { readonly file: string; write(scene: S, frame: FrameOf<S>): string }>
  >;
  /** What “Ask the room” asks at a step. The default is what happens next. */
  prompt?(shown: Shown<S>): Prompt | undefined;
  random?(goal: Board, random: Random): Board;
  /** In place of `random`, for a figure whose problem may not be a board. */
  randomParams?(scene: S, random: Random): Params;
  /** The parameters for a paste that is a problem of another kind than a board. */
  pasted?(text: string): Params | undefined;
  /**
   * Throws an InputError for parameters that it cannot use. `root` is only a key, under which a
   * figure can keep what must never be in a link, such as the result of a reader's code.
   */
  scene(params: Params, ask: Ask, root?: HTMLElement): S;
  mount(root: HTMLElement): Mounted<S>;
}
