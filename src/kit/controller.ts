import { type Params, readAddress, writeAddress } from "./browser/address";
import { loadFullReader, needsFullReader } from "../solver/tiles/notation/on-demand";
import { JobRunner } from "./jobs/job-runner";
import { Highlighter } from "./highlighter";
import { nextStop, Playback } from "./playback";
import type { Frame, Scene } from "./scenes/scene";
import { InputError } from "../solver/input-error";
import { measure } from "../views/canvas";
import { part } from "../views/dom";
import {
  clearPreset,
  fillBoardInput,
  followBoard,
  showGoal,
  showMistake,
  wireBoardInput,
} from "./controls/board-input";
import { drawChoices, drawStep, drawFailure } from "./toolbar";
import type { Connection, WhileConnected } from "./connection";
import type { Definition, Figure, Mounted } from "./definition";
import { paramsToLink, readLink } from "./link";
import { isOfTiles, changeParams, clearedBy, stepOf, withCanonicalBoards } from "./params";
import { wireExplore } from "./quiet";
import { wireShare } from "./controls/share";
import { pressKey, showPlaying, wireTransport } from "./controls/transport";
import { Undo } from "./controls/undo";
import { AnswerMask } from "./answer-mask";

/** How long a tile takes to slide, in milliseconds. */
const SLIDE_TIME = 140;

const SOLE_FIGURE = ":is(.figure-page, .practice-page) tile-figure";

/** A lesson has many figures, so their fields in the address go by their ids. */
const prefixOf = (root: HTMLElement): string =>
  document.querySelector(SOLE_FIGURE) === root ? "" : `${root.id}.`;

const openingOf = (root: HTMLElement): Params => JSON.parse(root.dataset.params ?? "{}");

/** Holds a figure's parameters, and keeps its scene, its drawing and the address in step with them. */
export class Controller implements Figure<Scene> {
  params: Params;
  scene!: Scene;
  step: number = 0;
  isScrubbing: boolean = false;
  frame: Frame = { narration: "" };
  readonly jobs: JobRunner;
  readonly highlighter: Highlighter;
  readonly mask: AnswerMask;
  readonly playback: Playback = new Playback(this, (step) => this.show(step));

  readonly whileConnected: WhileConnected = (start) => this.connection.whileConnected(start);

  private readonly undo: Undo;
  private isPrinting: boolean = false;
  private readonly opening: Params;
  /** The parameters that the lesson last gave: the opening ones, or a walk-through’s. */
  private cued: Params;
  private readonly waiting: (() => void)[] = [];
  private settling: ReturnType<typeof setTimeout> | undefined;
  private shownAt: number = -Infinity;
  private readonly mounted: Mounted<Scene>;
  private readonly prefix: string;

  /** Loads what the constructor needs to read the figure's props and link. */
  static async prepare(
    root: HTMLElement,
    { otherBoards = [], prepare }: Definition,
  ): Promise<void> {
    const opening = openingOf(root);
    const sources = [opening, readAddress(prefixOf(root), Object.keys(opening))];
    const others = sources.flatMap((params) =>
      otherBoards.flatMap((name) => (params[name] ? [{ board: params[name] }] : [])),
    );
    if ([...sources.filter(isOfTiles), ...others].some(needsFullReader)) await loadFullReader();
    for (const params of sources) await prepare?.(params);
  }

  constructor(
    readonly root: HTMLElement,
    readonly definition: Definition,
    private readonly connection: Connection,
  ) {
    this.prefix = prefixOf(root);
    this.mask = new AnswerMask(root, definition, this);
    this.highlighter = new Highlighter(root);
    this.jobs = new JobRunner(
      () => this.takeAnswer(),
      () => this.redraw(),
    );
    this.params = this.cued = this.opening = openingOf(root);
    this.undo = new Undo(root, definition.undoable ?? [], this.opening, (params) =>
      this.set(params),
    );
    for (const controls of root.querySelectorAll("fieldset")) controls.disabled = false;
    this.mounted = definition.mount(root);

    const linked = readAddress(this.prefix, Object.keys(this.params));
    const isLinked = Object.keys(linked).length > 0;
    const link = isLinked ? readLink(definition, this.opening, linked, root) : undefined;
    if (link) this.change(link.usable);
    else this.scene = this.build(this.params);
    drawChoices(root, definition, this);
    this.redraw();
    fillBoardInput(root, this);
    if (this.params.board !== this.opening.board && link?.usable.board) showGoal(root, this);
    if (link?.error) showMistake(root, link.error, link.refused);
    this.wire();
    root.toggleAttribute("data-awake", true);
  }

  /** The figure shows what the lesson chose, and nothing of the reader's. */
  get isUntouched(): boolean {
    return this.params === this.cued;
  }

  /** Shows a walk-through's frame. Unlike the reader's own, it stays out of the address. */
  cue(changes: Params, isScrubbing: boolean = false): void {
    const before = this.params;
    const wasTouched = !this.isUntouched;
    this.params = this.opening;
    this.change(changes);
    this.cued = this.params;
    this.undo.note(before, this.params, false);
    this.playback.pause();
    this.isScrubbing = isScrubbing;
    this.redraw();
    fillBoardInput(this.root, this);
    if (wasTouched)
      writeAddress(this.prefix, Object.fromEntries(Object.keys(before).map((name) => [name, ""])));
  }

  private get isBusy(): boolean {
    return Boolean(this.scene.pending) && !this.jobs.failure && this.root.isConnected;
  }

  set(changes: Params): boolean {
    const before = this.params;
    if (!this.change(changes)) return false;
    this.undo.note(before, this.params, "board" in changes);
    this.playback.pause();
    this.settle();
    fillBoardInput(this.root, this);
    this.publish();
    // The reader asked for this board, so a search of it that was canceled or failed runs again.
    if ("board" in changes || this.jobs.failure) this.jobs.retry();
    return true;
  }

  go(step: number): void {
    this.playback.pause();
    this.show(Math.max(0, Math.min(step, this.scene.last)));
  }

  togglePlay(): void {
    if (this.playback.isPlaying || this.scene.last === 0) return this.go(this.step);
    if (this.step === this.scene.last) this.show(0);
    this.playback.play();
    showPlaying(this.root, true);
  }

  pause(): void {
    this.playback.pause();
    showPlaying(this.root, false);
  }

  advance(way: 1 | -1, by: "step" | "moment"): void {
    const { scene, step } = this;
    if (way > 0 && this.mask.takeForwardPress(by)) return;
    const next = nextStop(scene, by === "step" ? scene.stops : scene.moments, step, way);
    if (next !== step) this.go(next);
  }

  pressKey(event: KeyboardEvent): void {
    pressKey(this, event);
  }

  get isMasked(): boolean {
    return this.mask.prompt !== undefined;
  }

  /** On paper, a figure at its first step shows the scene's `printStep` instead. */
  setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.root.querySelectorAll(".canvas").forEach(measure);
    this.pause();
    this.settle();
  }

  /** Finishes the lesson's own searches on this thread. A reader's could freeze the page. */
  finishIfUntouched(): void {
    if (this.isUntouched) this.jobs.finishNow();
  }

  /** Resolves once the scene has all its steps, or will get no more. */
  async finished(): Promise<this> {
    if (this.isBusy) await new Promise<void>((resolve) => this.waiting.push(resolve));
    return this;
  }

  point(key: string | undefined): void {
    this.highlighter.point(key);
  }

  redraw(): void {
    this.step = stepOf(this.params, this.scene.last);
    if (this.isPrinting && this.step === 0 && this.cued === this.opening)
      this.step = this.scene.printStep ?? this.scene.last;
    this.frame = this.scene.frame(this.step);
    this.root.setAttribute("aria-busy", String(this.isBusy));
    this.root.toggleAttribute("data-scrubbing", this.isScrubbing);
    showPlaying(this.root, this.playback.isPlaying);
    drawStep(this.root, this);
    followBoard(this.root, this);
    this.mask.update(this.isUntouched, this.playback.isPlaying || this.isPrinting);
    this.mounted.draw(this);
    drawFailure(this.root, this.jobs.failure);
    this.mask.draw();
    this.highlighter.refresh();
    this.root.toggleAttribute("data-touched", !this.isUntouched);
    this.root.dispatchEvent(new Event("figure-draw"));
    if (!this.isBusy) this.release();
  }

  private release(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private build(params: Params): Scene {
    return this.jobs.serve((ask) => this.definition.scene(params, ask, this.root));
  }

  private change(changes: Params): boolean {
    try {
      const params = changeParams(this.definition, this.params, changes);
      this.scene = this.build(params);
      this.params = (this.definition.canonical ?? withCanonicalBoards)(params, this.scene);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showMistake(this.root, error, changes);
      drawChoices(this.root, this.definition, this);
      return false;
    }
    showMistake(this.root, undefined, changes);
    if ("board" in changes) clearPreset(this.root);
    drawChoices(this.root, this.definition, this);
    return true;
  }

  private takeAnswer(): void {
    this.scene = this.build(this.params);
    this.redraw();
    this.root.dispatchEvent(new Event("figure-progress", { bubbles: true }));
  }

  private settle(): void {
    this.isScrubbing = false;
    this.redraw();
  }

  private show(step: number): void {
    if (this.scene.pending) return;
    clearTimeout(this.settling);
    const now = performance.now();
    this.isScrubbing = now - this.shownAt < SLIDE_TIME;
    this.shownAt = now;
    if (this.isScrubbing) this.settling = setTimeout(() => this.settle(), SLIDE_TIME);
    const cleared = step !== this.step && clearedBy(this.definition, "step");
    this.params = { ...this.params, ...cleared, step: String(step) };
    this.redraw();
    this.publish();
  }

  /** Writes every parameter, so that a link outlives a change to the lesson's own props. */
  private publish(): void {
    // A figure with no id, such as the output of a notebook's cell, cannot be linked to.
    if (!this.root.id) return;
    const hash = this.prefix ? this.root.id : undefined;
    writeAddress(this.prefix, paramsToLink(this), hash, this.opening);
  }

  private wire(): void {
    const { root } = this;
    wireBoardInput(root, this.definition, this);
    wireTransport(root, this);
    wireShare(this);
    wireExplore(root);
    for (const radio of root.querySelectorAll<HTMLInputElement>(".choice input")) {
      radio.addEventListener("change", () => this.set({ [radio.name]: radio.value }));
    }
    part(root, "try-again").addEventListener("click", () => {
      this.jobs.retry();
      root.focus({ preventScroll: true });
    });
    this.mounted.wire?.(this);

    const resizes = new ResizeObserver((entries) => {
      if (entries.filter(({ target }) => measure(target)).length > 0) this.redraw();
    });
    this.whileConnected((signal) => {
      for (const host of root.querySelectorAll(".canvas")) resizes.observe(host);
      this.jobs.resume();
      signal.addEventListener("abort", () => {
        resizes.disconnect();
        clearTimeout(this.settling);
        this.isScrubbing = false;
        this.pause();
        this.jobs.suspend();
        this.release();
      });
    });
  }
}
