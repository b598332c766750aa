import { prefersReducedMotion } from "../../kit/browser/motion";
import { printSteps } from "./print";
import { Walkthrough } from "./walkthrough";

/** How far from a target a tap may land, in pixels. A dot is smaller than a finger. */
const REACH = 22;

/**
 * How much farther the page must scroll, in pixels, to leave a step whose figure the reader has
 * changed. A touch can resize the figure's sentence, and the browser then scrolls by that much.
 */
const SLACK = 48;

/** The heights on screen where the room for text begins, and that a step must pass to be current. */
function readingArea({ figure, steps }: Walkthrough, index: number): { top: number; line: number } {
  const [box, text] = [figure.getBoundingClientRect(), steps[0].getBoundingClientRect()];
  if (text.right <= box.left) return { top: 0, line: innerHeight / 2 };
  const top = Math.min(box.height, innerHeight);
  // The step before stays current until it slips under the figure, unless it is too tall to fit.
  const before = steps[Math.max(0, index - 1)].offsetHeight;
  return { top, line: top + Math.min(0.75 * (innerHeight - top), before + 16) };
}

function wireScrolling(walk: Walkthrough): (index: number) => void {
  /** A step that was chosen outright stays current while the page scrolls to it. */
  let restUntil = 0;
  let passed = 0;
  function follow(): void {
    const html = document.documentElement;
    if (html.matches("[data-presenting], [data-printing]")) return;
    const before = passed;
    const slack = walk.figure.hasAttribute("data-touched") ? SLACK : 0;
    const gaps = walk.steps.map(
      (step, index) => step.getBoundingClientRect().top - readingArea(walk, index).line,
    );
    const [least, most] = [-slack, slack].map((limit) => gaps.findLastIndex((gap) => gap < limit));
    passed = Math.max(0, least, Math.min(before, most));
    if (performance.now() < restUntil) restUntil = performance.now() + 150;
    else if (
      passed !== before &&
      walk.root.querySelector("[data-quiet], tile-figure:not([data-controls])")
    )
      walk.go(passed);
  }
  addEventListener("scroll", follow, { passive: true });
  follow();

  return (index) => {
    const step = walk.steps[index];
    if (!step) return;
    restUntil = performance.now() + 400;
    walk.go(index);
    const { top, height } = step.getBoundingClientRect();
    const area = readingArea(walk, index);
    // High enough to be read whole, but not so high that it slips under the figure.
    const wanted = Math.min(area.line - 20, Math.max(innerHeight - height - 16, area.top + 12));
    scrollBy({ top: top - wanted, behavior: prefersReducedMotion() ? "instant" : "smooth" });
  };
}

function wireSteps(walk: Walkthrough, turnTo: (index: number) => void): void {
  walk.steps.forEach((step, index) => {
    step.tabIndex = 0;
    step.addEventListener("focusin", ({ target }) => {
      if ((target as Element).matches(".step:focus-visible")) turnTo(index);
      else walk.go(index);
    });
    step.addEventListener("click", () => walk.go(index));
    step.addEventListener("change", () => (walk.index === index ? walk.show() : walk.go(index)));
    step.addEventListener("keydown", (event) => {
      const way = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!way || event.target !== step || !walk.steps[index + way]) return;
      if (document.documentElement.hasAttribute("data-presenting")) return;
      event.preventDefault();
      walk.steps[index + way].focus({ preventScroll: true });
      turnTo(index + way);
    });
    for (const phrase of step.querySelectorAll<HTMLElement>(".light")) {
      const light = (): void => void (walk.index === index && walk.pointAt(phrase.dataset.light));
      phrase.addEventListener("pointerenter", light);
      phrase.addEventListener("click", () => queueMicrotask(light));
      phrase.addEventListener("pointerleave", ({ pointerType }) => {
        if (pointerType === "mouse") walk.pointAt(undefined);
      });
    }
  });
}

function distanceTo(target: Element, { clientX: x, clientY: y }: MouseEvent): number {
  const { left, right, top, bottom, width } = target.getBoundingClientRect();
  if (width === 0) return Infinity;
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** While a question can be answered in the figure, a tap on one of its choices does nothing else. */
function wireChoices(walk: Walkthrough): void {
  const stage = walk.figure.querySelector(".stage") as HTMLElement;
  function answerAt(event: MouseEvent): HTMLElement | undefined {
    const near = walk
      .choices()
      .flatMap(({ answer, targets }) =>
        targets.map((one) => [answer, distanceTo(one, event)] as const),
      )
      .sort((a, b) => a[1] - b[1]);
    return near[0]?.[1] <= REACH ? near[0][0] : undefined;
  }
  stage.addEventListener(
    "pointerdown",
    (event) => answerAt(event) && event.stopPropagation(),
    true,
  );
  const answerByTap = (event: MouseEvent): void => {
    const answer = answerAt(event);
    if (!answer) return;
    event.stopPropagation();
    answer.querySelector("input")?.click();
  };
  stage.addEventListener("click", answerByTap, true);
}

export function wireWalkthrough(root: HTMLElement): Walkthrough {
  const walk = new Walkthrough(root);
  root.toggleAttribute("data-live", true);
  wireSteps(walk, wireScrolling(walk));
  wireChoices(walk);
  addEventListener("beforeprint", () => printSteps(walk));
  return walk;
}
