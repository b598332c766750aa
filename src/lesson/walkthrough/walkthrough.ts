import { prefersReducedMotion } from "../../kit/browser/motion";
import type { Controller } from "../../kit/controller";
import type { FigureElement } from "../../kit/element";
import { mentionsOf } from "../../kit/mentions";
import { choose, namesIn } from "../../kit/quiet";
import { part, setText } from "../../views/dom";
import { type Cue, cueOf } from "./cue";

/** Milliseconds for each step of the figure on the way to a later one, and for all of them. */
const [STEP_TIME, MOST_TIME] = [220, 1100];

const isAnswered = (step: Element): boolean => step.querySelector(":checked") !== null;

const withoutStep = ({ params }: Cue): string => JSON.stringify({ ...params, step: undefined });

/** A figure, and the paragraphs that steer it. One of them is current at a time. */
export class Walkthrough {
  readonly figure: FigureElement;
  readonly steps: readonly HTMLElement[];
  index: number = 0;
  private readonly ownPanels: string | undefined;
  private shown: Cue | undefined;
  private animation: number = 0;
  /** The names of the phrase that the reader is pointing at. */
  private phrase: string | undefined;

  constructor(readonly root: HTMLElement) {
    this.figure = root.querySelector("tile-figure") as FigureElement;
    this.steps = [...root.querySelectorAll<HTMLElement>(".step")];
    this.ownPanels = this.figure.dataset.panels;
    this.mark();
    // A link may have opened the figure on a frame of its own, which then stays.
    this.figure.addEventListener("figure-awake", () => {
      if (this.figure.controller?.isUntouched) this.show();
    });
    this.figure.addEventListener("figure-draw", () => this.decorate());
    part(this.figure, "way-back").addEventListener("click", () => {
      this.show();
      this.figure.focus({ preventScroll: true });
    });
  }

  get step(): HTMLElement {
    return this.steps[this.index];
  }

  go(index: number): void {
    if (index === this.index || !this.steps[index]) return;
    this.index = index;
    this.phrase = undefined;
    this.show();
  }

  /** Gives the figure the current step's frame, by way of the frames between if it lies ahead. */
  show(isAnimated: boolean = !prefersReducedMotion()): void {
    const { controller } = this.figure;
    this.mark();
    if (!controller) return;
    cancelAnimationFrame(this.animation);
    const cue = cueOf(this.step, isAnswered(this.step));
    const isSameScene =
      controller.isUntouched && this.shown && withoutStep(this.shown) === withoutStep(cue);
    const from = controller.step;
    this.shown = cue;
    const panels = cue.panels ?? this.ownPanels;
    if (panels !== undefined) choose(this.figure, "panel", panels);
    controller.cue(cue.params);
    if (isAnimated && isSameScene && controller.step > from + 1)
      this.animate(controller, cue, from);
  }

  /** Lights what a phrase speaks of, in place of what its step lights. */
  pointAt(names: string | undefined): void {
    this.phrase = names;
    this.decorate();
  }

  /** The answers that can be given by a tap in the figure, each with what to tap. */
  choices(): { answer: HTMLElement; targets: Element[] }[] {
    if (!this.figure.controller?.isUntouched || isAnswered(this.step)) return [];
    return [...this.step.querySelectorAll<HTMLElement>("[data-on]")].map((answer) => ({
      answer,
      targets: [...this.figure.querySelectorAll(mentionsOf(namesIn(answer.dataset.on)))],
    }));
  }

  private mark(): void {
    const isOpen = this.step.querySelector(".predict") !== null && !isAnswered(this.step);
    this.figure.toggleAttribute("data-predicting", isOpen);
    for (const step of this.steps) {
      step.ariaCurrent = step === this.step ? "step" : null;
      const { point } = cueOf(step, isAnswered(step));
      setText(step.querySelector(".point") as Element, point);
      if (step === this.step) setText(part(this.figure, "point"), point);
    }
  }

  /** Call after each drawing. The prose is true only of its own frame, so only that one is lit. */
  private decorate(): void {
    const { controller } = this.figure;
    const names = controller?.isUntouched ? (this.phrase ?? this.shown?.light) : "";
    controller?.highlighter.hold(namesIn(names));
    for (const old of this.figure.querySelectorAll(".choosable")) old.classList.remove("choosable");
    for (const { targets } of this.choices())
      for (const target of targets) target.classList.add("choosable");
  }

  private animate(controller: Controller, { params }: Cue, from: number): void {
    const [span, began] = [controller.step - from, performance.now()];
    const duration = Math.min(MOST_TIME, STEP_TIME * span);
    const tick = (): void => {
      if (!controller.isUntouched) return;
      const step = from + Math.ceil((span * (performance.now() - began)) / duration);
      if (step >= from + span) return controller.cue(params);
      if (step !== controller.step)
        controller.cue({ ...params, step: String(step) }, duration < STEP_TIME * span);
      this.animation = requestAnimationFrame(tick);
    };
    tick();
  }
}
