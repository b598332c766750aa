import type { Params } from "./browser/address";
import type { Scene } from "./scenes/scene";
import { part, setText } from "../views/dom";
import type { Definition, Figure } from "./definition";
import { nextStop } from "./playback";

/** What to ask the room, in place of the narration. */
export interface Prompt {
  readonly question: string;
  /**
   * Where the answer is. The next step is not drawn until it is revealed, so no view can give it
   * away. For an answer about the board, every panel but the board and its goal is hidden.
   */
  readonly about: "next step" | "board";
  /** A CSS selector of what would make the question too easy, such as a sorted frontier. */
  readonly hints?: string;
}

const DEFAULT_PROMPT: Prompt = { question: "What happens next?", about: "next step" };

const OTHER_PANELS = '[data-panel]:not([data-panel="board"], [data-panel="goal"])';

/** “Ask the room”: hides each step's answer until it is revealed. */
export class AnswerMask {
  /** The question that is on show. */
  prompt: Prompt | undefined;
  private isAsking: boolean = false;
  /** A walk-through's own frames ask their own questions, so these wait for a step. */
  private sparesCues: boolean = false;
  /** Holds for these parameters only, so an answer is hidden again on coming back to it. */
  private choice: { readonly params: Params; readonly isHidden: boolean } | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly definition: Definition,
    private readonly figure: Figure<Scene>,
  ) {}

  setAsking(isAsking: boolean, sparesCues: boolean = false): void {
    if (isAsking !== this.isAsking) this.choice = undefined;
    part<HTMLInputElement>(this.root, "ask").checked = this.isAsking = isAsking;
    this.sparesCues = sparesCues;
    this.figure.redraw();
  }

  setHidden(isHidden: boolean): void {
    this.choice = { params: this.figure.params, isHidden };
    this.figure.redraw();
  }

  reveal(): void {
    const { scene, step } = this.figure;
    if (this.prompt?.about === "next step") this.figure.go(nextStop(scene, scene.stops, step, 1));
    this.setHidden(false);
  }

  /** Reveals an answer, or puts the next question. Returns false if the figure should just move. */
  takeForwardPress(by: "step" | "moment"): boolean {
    if (this.prompt) this.reveal();
    else if (by === "step" && this.promptOfFrame()?.about === "next step") this.setHidden(true);
    else return false;
    return true;
  }

  /** The question that the frame has, whether or not it is on show. */
  private promptOfFrame(): Prompt | undefined {
    const { definition, figure } = this;
    if (!this.isAsking) return undefined;
    const prompt = definition.prompt ? definition.prompt(figure) : DEFAULT_PROMPT;
    return prompt?.about === "next step" && figure.step === figure.scene.last ? undefined : prompt;
  }

  /** Call before the figure is drawn. */
  update(isCued: boolean, isSuspended: boolean): void {
    const isHidden =
      this.choice?.params === this.figure.params
        ? this.choice.isHidden
        : !(isCued && this.sparesCues);
    this.prompt = isHidden && !isSuspended ? this.promptOfFrame() : undefined;
  }

  /** Call after the figure has been drawn. */
  draw(): void {
    const { root, prompt } = this;
    if (!prompt && !root.hasAttribute("data-asking")) return;

    const button = part(root, "reveal");
    if (!prompt && document.activeElement === button) root.focus({ preventScroll: true });
    button.hidden = !prompt;
    root.toggleAttribute("data-asking", prompt !== undefined);
    for (const element of root.querySelectorAll(".masked")) element.classList.remove("masked");
    if (prompt) setText(part(root, "narration"), prompt.question);
    const hidden = prompt?.about === "board" ? OTHER_PANELS : prompt?.hints;
    for (const element of hidden ? root.querySelectorAll(hidden) : [])
      element.classList.add("masked");
  }
}
