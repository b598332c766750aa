import { fill } from "../../views/dom";
import type { Walkthrough } from "../walkthrough/walkthrough";
import { fit } from "./fit";
import { listTerms } from "./notes";
import { nameOfSection, type Screen, screensOf } from "./screens";
import { type Slide, slidesOf } from "./slides";
import { type Arrival, setAnswered, stage } from "./stage";

const html = document.documentElement;

/**
 * Shows a lesson a slide at a time. The page's own elements are used, so figures stay live. It
 * sends `change` whenever the wall may look different.
 */
export class Presenter extends EventTarget {
  readonly screens: readonly Screen[];
  readonly slides: readonly Slide[];
  /** The slides that the clicker goes through. */
  readonly route: readonly Slide[];
  /** Undefined while not presenting. */
  slide: Slide | undefined;
  isAsking: boolean = false;
  private staging: AbortController = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  /** The reader's own answers, which come back on leaving. */
  private chosen: HTMLInputElement[] = [];

  /** `skipped` names the sections that the clicker passes over. */
  constructor(
    readonly main: HTMLElement,
    private readonly bar: HTMLElement,
    walkthroughs: readonly Walkthrough[],
    skipped: readonly string[],
  ) {
    super();
    this.screens = screensOf(main, walkthroughs);
    this.slides = this.screens.flatMap(slidesOf);
    this.route = this.slides.filter(({ screen }) => !skipped.includes(nameOfSection(screen.title)));
    for (const { steps } of walkthroughs) steps.forEach(listTerms);
    addEventListener("resize", () => this.refit());
    // An answer's reason, Explore and the result of a search each change what must fit.
    for (const type of ["change", "click", "keyup", "figure-progress"])
      main.addEventListener(type, () => this.refit());
    main.addEventListener("figure-draw", () => this.announce(), true);
    main.addEventListener(
      "figure-awake",
      ({ target }) => this.showOutput(target as HTMLElement),
      true,
    );
    void document.fonts.ready.then(() => this.refit());
  }

  /** The slide after or before the current one. Going back, the room is not shown answers. */
  neighbor(way: 1 | -1): Slide | undefined {
    const here = this.slides.indexOf(this.slide as Slide);
    const beyond = this.route.filter((slide) => (this.slides.indexOf(slide) - here) * way > 0);
    return way > 0 ? beyond[0] : beyond.findLast(({ answers }) => !this.isAsking || answers === 0);
  }

  /** The slide of what the reader has in sight. */
  nearest(): Slide {
    const slide = this.slides.find(
      ({ screen, step }) =>
        screen.subject.getBoundingClientRect().bottom > 40 &&
        step === (screen.walkthrough?.index ?? 0),
    );
    return slide ?? this.slides[this.slides.length - 1];
  }

  /** Presses are dealt with in order, since a figure may have to load first. */
  inTurn(action: () => unknown): void {
    this.queue = this.queue.then(action).catch(reportError);
  }

  async show(slide: Slide, arrival: Arrival = "at once"): Promise<void> {
    const { screen } = slide;
    const { kind, title, figure } = screen;
    const controller = await figure?.tryWake();
    if (!this.slide)
      this.chosen = [...this.main.querySelectorAll<HTMLInputElement>(".answer :checked")];
    const isSameScreen = this.slide?.screen === screen;
    this.clear();
    this.slide = slide;
    html.dataset.presenting = kind;
    html.removeAttribute("data-awaiting-slides");
    for (const element of screen.elements) element.classList.add("on-screen");
    const { route } = this;
    fill(this.bar, {
      title: kind === "title" ? "" : title,
      place: `${route.indexOf(slide) + 1 || "–"} / ${route.length}`,
    });
    setAnswered(slide);
    this.setAsking(this.isAsking);
    const isJump = arrival === "animated" && !isSameScreen;
    stage(slide, isJump ? "at once" : arrival, this.staging.signal);
    this.refit();
    // The keys of the speaker's window go to the wall, and not to its frames.
    if (!html.dataset.frame) (controller ? figure : this.main)?.focus({ preventScroll: true });
  }

  leave(): void {
    const { slide } = this;
    if (!slide) return;
    this.clear();
    this.slide = undefined;
    for (const { subject, figure, walkthrough } of this.screens) {
      for (const radio of subject.querySelectorAll<HTMLInputElement>(".answer input"))
        radio.checked = this.chosen.includes(radio);
      figure?.controller?.mask.setAsking(false);
      if (!figure?.controller?.isUntouched) continue;
      if (walkthrough) walkthrough.show(false);
      else figure.controller.cue({});
    }
    html.removeAttribute("data-presenting");
    const { walkthrough, subject } = slide.screen;
    const { top, height } = (walkthrough?.step ?? subject).getBoundingClientRect();
    // A step is current while its top is above the middle of the window.
    scrollBy(0, top - (walkthrough ? 0.45 * innerHeight : (innerHeight - height) / 2));
  }

  setAsking(isAsking: boolean): void {
    this.isAsking = isAsking;
    const { screen, answers = 0 } = this.slide ?? {};
    screen?.figure?.controller?.mask.setAsking(
      isAsking,
      screen.kind === "walkthrough" || answers > 0,
    );
    this.announce();
  }

  announce(): void {
    if (this.slide) this.dispatchEvent(new Event("change"));
  }

  refit(): void {
    if (this.slide) fit(this.main, this.slide);
    this.announce();
  }

  /** A cell's figure is hidden while its editor has the focus, as it has after Shift-Enter. */
  private showOutput(figure: HTMLElement): void {
    if (!figure.closest(".lesson-cell.on-screen")) return;
    this.main.focus();
    figure.focus();
  }

  private clear(): void {
    this.slide?.screen.figure?.controller?.pause();
    this.staging.abort();
    this.staging = new AbortController();
    for (const element of this.slide?.screen.elements ?? []) element.classList.remove("on-screen");
  }
}
