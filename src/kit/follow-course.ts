// At build time: opens a figure on a course's goal and conventions.
import { InputError } from "../solver/input-error";
import { KINDS } from "../solver/kinds";
import { searchesUnder } from "../solver/search/method/shared";
import { type Counterpart, counterpartFor } from "../solver/tiles/counterpart";
import { namedGoal } from "../solver/tiles/goals";
import { readEntry } from "../solver/tiles/notation/on-demand";
import { writeBoard } from "../solver/tiles/notation/write";
import type { Params } from "./browser/address";
import { FOURTEEN_FIFTEEN } from "./controls/presets";
import type { Setting } from "./course-file";
import type { Definition, Preset } from "./definition";
import { changeParams, defaultParams, isOfTiles } from "./params";

/** The parameter of a figure that lists its searches, and the kind of problem that they run on. */
export interface SearchList {
  readonly param: string;
  readonly kind: string;
}

function carriedOver(text: string, goal: string): [board: string, counterpart: Counterpart] {
  const { board } = readEntry(text);
  const counterpart = counterpartFor(namedGoal(goal, board));
  return [writeBoard(counterpart.board(board)), counterpart];
}

function canShow(definition: Definition, props: Params): boolean {
  try {
    definition.scene(changeParams(definition, defaultParams(definition), props), () => undefined);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The course's goal, and in place of the figure's own example one that is as good for it. */
function withGoal(definition: Definition, props: Params, goal: string): Params {
  const usual = defaultParams(definition);
  if (!goal || "goal" in props || !("goal" in usual)) return props;
  if (!("board" in usual)) return { goal, ...props };
  if (!isOfTiles(props)) return props;
  // A board that a lesson names is meant as it is written.
  if ("board" in props) return readEntry(props.board).goal ? props : { goal, ...props };
  const [board, { moves }] = carriedOver(usual.board, goal);
  const played = (definition.moveLists ?? [])
    .filter((name) => usual[name])
    .map((name) => [name, moves(usual[name])]);
  const example = { board, goal, ...Object.fromEntries(played), ...props };
  return canShow(definition, example) ? example : props;
}

/** A figure's props, with whatever they leave unsaid taken from the course. */
export function propsUnder(
  definition: Definition,
  given: Params,
  { goal, conventions }: Setting,
  list?: SearchList,
): Params {
  const props = withGoal(definition, given, goal);
  if (!conventions) return props;
  const shared = { ...("conventions" in definition.defaults && { conventions }), ...props };
  if (!list) return shared;
  const params: Params = { ...definition.defaults, ...shared };
  const kind = KINDS[params.kind ?? list.kind];
  const searches = searchesUnder(kind, params[list.param], params.conventions ?? conventions);
  return { ...shared, [list.param]: searches };
}

/** A preset for the course's goal. One whose label would then be false keeps the goal that it has. */
export function presetUnder(preset: Preset, { goal }: Setting): Preset {
  const isOnlyABoard = Object.keys(preset).every((name) =>
    ["label", "board", "kind"].includes(name),
  );
  if (!goal || !isOnlyABoard || !isOfTiles(preset)) return preset;
  const [board, { keepsDistance }] = carriedOver(preset.board, goal);
  const label = preset.label.replace(preset.board, board);
  return keepsDistance && preset.board !== FOURTEEN_FIFTEEN.board
    ? { ...preset, label, board, goal }
    : preset;
}
