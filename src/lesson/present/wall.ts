import { part } from "../../views/dom";
import { type Mode, MODES, type View } from "./channel";
import { Pen } from "./pen";
import type { Presenter } from "./presenter";
import { isExplored, setExplored } from "./stage";

const html = document.documentElement;

/** A presenter with its switches and its pen, whose whole state can be read and set as a `View`. */
export class Wall {
  readonly pen: Pen;

  constructor(
    readonly presenter: Presenter,
    readonly bar: HTMLElement,
  ) {
    this.pen = new Pen(bar.querySelector(".ink") as SVGSVGElement, () => presenter.announce());
    presenter.addEventListener("change", () => this.pen.turnTo(presenter.slide));
  }

  has(mode: Mode): boolean {
    return html.hasAttribute(`data-${mode}`);
  }

  set(mode: Mode, isOn: boolean): void {
    html.toggleAttribute(`data-${mode}`, isOn);
    part(this.bar, `${mode}-switch`).setAttribute("aria-pressed", String(isOn));
    if (mode === "ask" && isOn !== this.presenter.isAsking) this.presenter.setAsking(isOn);
    this.presenter.announce();
  }

  read(): View {
    const { slide, slides } = this.presenter;
    const controller = slide?.screen.figure?.controller;
    return {
      path: location.pathname,
      slide: slide ? slides.indexOf(slide) : -1,
      modes: MODES.filter((mode) => this.has(mode)),
      params: controller?.isUntouched ? undefined : controller?.params,
      isMasked: controller?.isMasked,
      isExplored: isExplored(slide),
      choice: this.radios().findIndex(({ checked }) => checked),
      strokes: this.pen.strokes,
    };
  }

  async write(view: View): Promise<void> {
    const { slide: index, modes, params, isMasked, choice, strokes } = view;
    const { presenter } = this;
    const slide = presenter.slides[index];
    if (!slide) return;
    for (const mode of MODES) this.set(mode, modes.includes(mode));
    const { figure, walkthrough } = slide.screen;
    const isBack = !params && figure?.controller?.isUntouched === false;
    if (isBack) figure.controller?.cue({});
    if (isBack || slide !== presenter.slide) await presenter.show(slide);
    setExplored(slide, view.isExplored ?? false);
    if (choice !== undefined && choice !== this.read().choice) {
      this.radios().forEach((radio, place) => (radio.checked = place === choice));
      walkthrough?.show(false);
    }
    const controller = figure?.controller;
    if (params && JSON.stringify(params) !== JSON.stringify(this.read().params))
      controller?.set(params);
    if (isMasked !== undefined && isMasked !== controller?.isMasked)
      controller?.mask.setHidden(isMasked);
    this.pen.strokes = strokes;
    presenter.refit();
  }

  private radios(): HTMLInputElement[] {
    const subject = this.presenter.slide?.screen.subject;
    return [...(subject?.querySelectorAll<HTMLInputElement>(".answer input") ?? [])];
  }
}
