import { readAddress } from "../../kit/browser/address";
import { isKeyReserved } from "../../kit/browser/keys";
import { tabStore } from "../../kit/browser/tab-store";
import { fill, part } from "../../views/dom";
import type { Walkthrough } from "../walkthrough/walkthrough";
import { type Mode, MODES } from "./channel";
import { printDeck } from "./deck";
import { showOverview } from "./overview";
import {
  addressOfLesson,
  keepInAddress,
  neighborLesson,
  skippedSections,
  slideInAddress,
} from "./plan";
import { Presenter } from "./presenter";
import { followWall, serveSpeaker } from "./speaker-link";
import { Wall } from "./wall";

type Actions = Readonly<Record<string, (() => unknown) | undefined>>;

/** A page loses full screen as it goes on to the next lesson, and may ask again only at a press. */
const wasFullScreen = tabStore<boolean>("full-screen");

/** An iframe may be denied full screen, and an iPhone has none. */
async function toggleFullScreen(bar: HTMLElement): Promise<void> {
  if (!document.fullscreenEnabled) fill(bar, { title: "Full screen is not allowed here." });
  else if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen();
}

/** A press lifts a blank screen, or reveals a hidden answer, or else goes to the next slide. */
async function turn(wall: Wall, way: 1 | -1): Promise<void> {
  const { presenter } = wall;
  if (!presenter.slide) return;
  if (wall.has("blank")) return wall.set("blank", false);
  const controller = presenter.slide.screen.figure?.controller;
  if (way > 0 && controller?.isMasked) return controller.mask.reveal();
  const [slide, lesson] = [presenter.neighbor(way), neighborLesson(way)];
  if (slide) return presenter.show(slide, way > 0 ? "animated" : "at once");
  if (!lesson) return;
  wasFullScreen.save(document.fullscreenElement !== null);
  location.assign(addressOfLesson(lesson, way));
}

/** What each key does. The buttons of the bar name their keys. */
function actionsOf(wall: Wall, openSpeaker: () => boolean): Actions {
  const { presenter, bar } = wall;
  const toggle = (mode: Mode) => (): void => wall.set(mode, !wall.has(mode));
  const step = (way: 1 | -1) => (): void =>
    presenter.inTurn(() => {
      const controller = presenter.slide?.screen.figure?.controller;
      const hasSteps = controller && (controller.scene.last > 0 || controller.isMasked);
      return hasSteps && !wall.has("blank") ? controller.advance(way, "step") : turn(wall, way);
    });
  return {
    PageDown: () => presenter.inTurn(() => turn(wall, 1)),
    PageUp: () => presenter.inTurn(() => turn(wall, -1)),
    ArrowRight: step(1),
    ArrowLeft: step(-1),
    " ": () => presenter.slide?.screen.figure?.controller?.togglePlay(),
    a: toggle("ask"),
    c: toggle("contrast"),
    b: toggle("blank"),
    ".": toggle("blank"),
    d: toggle("pen"),
    e(): void {
      wall.pen.strokes = [];
      presenter.announce();
    },
    s: () => openSpeaker() || fill(bar, { title: "Allow pop-up windows, and press S again." }),
    p: () => presenter.inTurn(() => printDeck(wall)),
    o: () => showOverview(wall),
    "?": () => part<HTMLDialogElement>(bar, "keys").showModal(),
    f: () => toggleFullScreen(bar),
    Escape(): void {
      const passing = (["blank", "pen"] as const).find((mode) => wall.has(mode));
      if (passing) return wall.set(passing, false);
      presenter.inTurn(() => {
        presenter.leave();
        wall.set("contrast", false);
        presenter.dispatchEvent(new Event("leave"));
      });
    },
  };
}

function wireKeys({ presenter, bar }: Wall, actions: Actions, press: (key: string) => void): void {
  const isListening = (): boolean => Boolean(presenter.slide) && !bar.querySelector("dialog[open]");
  // These are heard in the capture phase, so that a clicker works wherever the focus is.
  document.addEventListener(
    "keydown",
    (event) => {
      const { key, ctrlKey, metaKey } = event;
      const isOurs = ctrlKey || metaKey ? key === "p" : key === "PageDown" || key === "PageUp";
      if (!isOurs || !isListening()) return;
      event.preventDefault();
      if (wasFullScreen.load() && !document.fullscreenElement) press("f");
      wasFullScreen.save(undefined);
      press(key);
    },
    { capture: true },
  );
  document.addEventListener("keydown", (event) => {
    // A clicker's button for a blank screen sends B in either case.
    const key = event.key === "B" ? "b" : event.key;
    const isNative =
      /^(Arrow| )/.test(key) &&
      (event.target as Element).matches(key === " " ? "button, summary, input" : "input");
    if (!actions[key] || key === "p" || isNative || !isListening() || isKeyReserved(event)) return;
    event.preventDefault();
    press(key);
  });
  for (const button of bar.querySelectorAll<HTMLElement>("[data-key]"))
    button.addEventListener("click", () => press(button.dataset.key as string));
}

/** Joins the title bar, the keys and the speaker's window to a presenter. Returns what begins it. */
export function wirePresenter(walkthroughs: readonly Walkthrough[]): () => void {
  const [main, bar] = ["main", ".presenter-bar"].map(
    (selector) => document.querySelector(selector) as HTMLElement,
  );
  const presenter = new Presenter(main, bar, walkthroughs, skippedSections());
  const wall = new Wall(presenter, bar);
  const { talk, frame, ask } = readAddress("", ["talk", "frame", "ask"]);

  if (talk && (frame === "now" || frame === "next")) {
    document.documentElement.dataset.frame = frame;
    const passOn = followWall(wall, talk, frame);
    const actions = actionsOf(wall, () => true);
    wireKeys(wall, actions, (key) => {
      if (key === "o" || key === "?") actions[key]?.();
      else if (!["s", "f", "p", "Escape"].includes(key)) passOn(key);
    });
    return () => {};
  }

  const press = (key: string): void => void actions[key]?.();
  const actions = actionsOf(wall, serveSpeaker(wall, press));
  wireKeys(wall, actions, press);
  for (const type of ["change", "leave"])
    presenter.addEventListener(type, () => keepInAddress(presenter));
  for (const mode of MODES) wall.set(mode, mode === "ask" ? ask === "on" : wall.has(mode));
  return () =>
    presenter.inTurn(
      () =>
        presenter.slide ??
        presenter.show(slideInAddress(presenter) ?? presenter.nearest(), "resumed"),
    );
}
