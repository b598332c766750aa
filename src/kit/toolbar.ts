import type { Scene } from "./scenes/scene";
import { formatNumber } from "../solver/words";
import { part, setText } from "../views/dom";
import { patch } from "../views/patch";
import type { Definition, Shown } from "./definition";

/** Draws what every figure has. It goes through attributes, so that the build can do it too. */
export function drawStep(root: HTMLElement, { scene, step, frame }: Shown<Scene>): void {
  root.setAttribute("data-step", String(step));
  root.setAttribute("data-last", String(scene.last));
  setText(part(root, "narration"), frame.narration);

  if (root.hasAttribute("data-still")) return;
  const slider = part<HTMLInputElement>(root, "slider");
  const position = `${formatNumber(step)} of ${formatNumber(scene.last)}`;
  patch(slider, { max: scene.last, "aria-valuetext": `Step ${position}` });
  slider.value = String(step);
  setText(part(root, "position"), scene.last > 0 ? position : "");
  // Not `disabled`, which would take the focus away from a button that reaches the end.
  const isIdle = {
    first: step === 0,
    back: step === 0,
    play: scene.last === 0,
    forward: step === scene.last,
    last: step === scene.last,
  };
  for (const [name, idle] of Object.entries(isIdle))
    patch(part(root, name), { "aria-disabled": String(idle) });
}

/** Says that a job failed, in place of the scene's word that it is running, and offers a retry. */
export function drawFailure(root: HTMLElement, failure: string | undefined): void {
  if (!failure && !root.hasAttribute("data-failed")) return;
  const message = part(root, "message");
  // A mistake that the reader has made since then is left to stand.
  if (!failure || !message.textContent || !root.hasAttribute("data-failed"))
    setText(message, failure ?? "");
  root.toggleAttribute("data-failed", failure !== undefined);
  part(root, "try-again").hidden = !failure;
  if (failure) setText(part(root, "narration"), "The search did not finish.");
}

/** Shows each choice on its radio buttons, and on the root for the figure's styles. */
export function drawChoices(
  root: HTMLElement,
  definition: Definition,
  { params }: Pick<Shown<Scene>, "params">,
): void {
  for (const name of Object.keys(definition.choices ?? {}))
    root.setAttribute(`data-${name}`, params[name]);
  for (const radio of root.querySelectorAll<HTMLInputElement>(".choice input")) {
    radio.checked = params[radio.name] === radio.value;
    radio.toggleAttribute("checked", radio.checked);
  }
}
