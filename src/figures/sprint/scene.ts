import type { Board } from "../../solver/tiles/board";
import { HEURISTIC_LABELS } from "../../solver/tiles/heuristics";
import { listOf, plural } from "../../solver/words";
import type { Trace } from "../../solver/search/trace";
import { type Frame, milestones, type BoardScene } from "../../kit/scenes/scene";

export const SPRINTERS = ["manhattan", "linear-conflict", "pattern-database"] as const;
export const SPRINT_LIMIT = 5_000_000;

export interface Sprinter {
  readonly estimate: number | undefined;
  readonly expanded: number;
  /** Each bound so far, with the expansions at which its pass was first seen. */
  readonly passes: readonly { readonly bound: number; readonly from: number }[];
  readonly state: "waiting" | "running" | "done" | "stopped";
}

export interface SprintFrame extends Frame {
  readonly lanes: readonly Sprinter[];
}

export interface SprintScene extends BoardScene<SprintFrame> {
  readonly wasCanceled?: boolean;
}

function laneAt(trace: Trace | undefined, clock: number): Sprinter {
  if (!trace) return { estimate: undefined, expanded: 0, passes: [], state: "waiting" };
  const { samples, ending, isPartial } = trace;
  const passes = Array.from(samples.level).flatMap((bound, tick) =>
    bound === null || samples.expanded[tick] > clock || bound === samples.level[tick - 1]
      ? []
      : { bound, from: samples.expanded[tick - 1] },
  );
  const isOver = !isPartial && clock >= ending.expanded;
  return {
    estimate: samples.h[0],
    expanded: Math.min(clock, ending.expanded),
    passes,
    state: !isOver ? "running" : ending.outcome === "solved" ? "done" : "stopped",
  };
}

function narrate(lanes: readonly Sprinter[], length: number | undefined): string {
  const names = (state: Sprinter["state"]): string[] =>
    SPRINTERS.filter((_, lane) => lanes[lane].state === state).map(
      (name) => HEURISTIC_LABELS[name],
    );
  const [done, running] = [names("done"), names("running")];
  if (running.length === 0 && length === undefined)
    return "All three stopped before they found a solution.";
  if (running.length === 0) {
    const [stopped, moves] = [names("stopped"), plural(length as number, "move")];
    return stopped.length > 0
      ? `The shortest solution has ${moves}, but ${listOf(stopped)} stopped before finding it.`
      : `All three find a shortest solution, of ${moves}. Only their work differs.`;
  }
  if (lanes.every(({ expanded }) => expanded === 0))
    return "Each search begins with its own estimate of the start as its bound.";
  const clock = plural(Math.max(...lanes.map(({ expanded }) => expanded)), "board");
  return done.length > 0
    ? `After ${clock}, ${listOf(done)} ${done.length > 1 ? "have" : "has"} finished, and ${listOf(running)} ${running.length > 1 ? "have" : "has"} not.`
    : `After ${clock} each, the bounds are ${listOf(lanes.map(({ passes }) => passes.at(-1)?.bound ?? 0))}.`;
}

/** IDA* with three heuristics. It shows them live while they run, and can then be replayed. */
export function sprintScene(
  start: Board,
  goal: Board,
  traces: readonly (Trace | undefined)[],
): SprintScene {
  const lanesAt = (clock: number): Sprinter[] => traces.map((one) => laneAt(one, clock));
  if (traces.some((one) => one?.isPartial ?? true)) {
    const frame = {
      narration: "The three searches are running now, in your browser…",
      lanes: lanesAt(Infinity),
    };
    return { start, goal, last: 0, moments: [0], pending: true, frame: () => frame };
  }
  const endings = traces.map((one) => (one as Trace).ending);
  const most = Math.max(...endings.map(({ expanded }) => expanded));
  // Each step is a tenth more than the last, so that the bars grow evenly on their log scale.
  const clocks = [0];
  while (clocks[clocks.length - 1] < most)
    clocks.push(Math.min(most, Math.floor(clocks[clocks.length - 1] * 1.1) + 1));
  const length = endings.find(({ outcome }) => outcome === "solved")?.cost;
  const last = clocks.length - 1;
  return {
    start,
    goal,
    last,
    moments: milestones(
      endings.map(({ expanded }) => clocks.findIndex((clock) => clock >= expanded)),
      last,
    ),
    wasCanceled: endings.some(({ halt }) => halt === "stopped"),
    pace: () => 12,
    frame(step) {
      const lanes = lanesAt(clocks[step]);
      return { narration: narrate(lanes, length), lanes };
    },
  };
}
