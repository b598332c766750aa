import { type BoardScene, type Frame, milestones } from "../../kit/scenes/scene";
import { InputError } from "../../solver/input-error";
import { BEATS, FATES, type Trace } from "../../solver/search/trace";
import { BLANK, type Board, cellsByTile, taxicab } from "../../solver/tiles/board";
import { distancesTo } from "../../solver/tiles/distances";
import { HEURISTICS } from "../../solver/tiles/heuristics";
import { type Method, withConventions } from "../../solver/tiles/methods";
import { puzzle } from "../../solver/tiles/puzzle";
import { BFS, solutionOf, traceOf } from "../../solver/tiles/solve";
import { plural } from "../../solver/words";
import { lastStep, type NodeStatuses, type Status, statusesOf } from "../../views/node-statuses";
import { type StateGraph, stateGraph } from "../../views/state-graph";

export const ESTIMATES = {
  zero: "Zero",
  misplaced: "Misplaced",
  manhattan: "Manhattan",
  "linear-conflict": "Conflict",
  exact: "Exact",
  "with-blank": "With blank",
  doubled: "Doubled",
} as const;
export const SEARCHES = { astar: "A*", greedy: "Greedy", bfs: "BFS", idastar: "IDA*" } as const;

export type EstimateName = keyof typeof ESTIMATES;

export interface PlaneMethod {
  readonly search: keyof typeof SEARCHES;
  readonly heuristic: EstimateName;
  /** Only A* uses it. */
  readonly weight: number;
  readonly conventions?: string;
}

/** The line g · `g` + h · `h` = level is where a search has got to. */
export interface Score {
  readonly g: number;
  readonly h: number;
  readonly formula: string;
}

export interface PlaneFrame extends Frame, NodeStatuses {
  readonly level: number;
  readonly expanded: number;
  /** Of the solution, once it is found. */
  readonly length: number | undefined;
}

export interface PlaneScene extends BoardScene<PlaneFrame> {
  readonly graph: StateGraph;
  /** By node of the start's island. */
  readonly estimates: readonly number[];
  readonly names: readonly string[];
  /** The nodes of a shortest path: the search's own, if it finds one. */
  readonly shortest: readonly number[];
  readonly score: Score;
}

export function estimatorOf(name: EstimateName, goal: Board): (board: Board) => number {
  if (name === "exact") {
    const distances = distancesTo(goal);
    return (board) => distances.of(board) as number;
  }
  if (name === "doubled") {
    const manhattan = HEURISTICS.manhattan(goal);
    return (board) => 2 * manhattan(board.tiles);
  }
  const estimate = HEURISTICS[name === "with-blank" ? "manhattan" : name](goal);
  const home = cellsByTile(goal)[BLANK];
  return (board) =>
    estimate(board.tiles) +
    (name === "with-blank" ? taxicab(board, board.tiles.indexOf(BLANK), home) : 0);
}

function scoreOf({ search, weight }: PlaneMethod): Score {
  if (search === "bfs") return { g: 1, h: 0, formula: "g" };
  if (search === "greedy") return { g: 0, h: 1, formula: "h" };
  if (search === "idastar" || weight === 1) return { g: 1, h: 1, formula: "g + h" };
  return { g: 1, h: weight, formula: `g + ${weight}h` };
}

/** IDA* forgets each pass, so only the one under way shows. What its bound cut off is the frontier. */
function passStatuses(
  graph: StateGraph,
  start: Board,
  { nodes, passes, samples, ending }: Trace,
): (step: number) => NodeStatuses {
  const { boardOf } = puzzle(start);
  const places = Array.from(nodes.state, (state) => graph.indexOf(boardOf(state)));
  const solution = (ending.path ?? []).map((state) => graph.indexOf(boardOf(state)));
  return (step) => {
    const time = BEATS * step;
    const began = Math.max(...passes.map(({ beganAt }) => (beganAt <= time ? beganAt : 0)));
    const statuses = new Array<Status>(graph.nodes.length).fill("unseen");
    places.forEach((place, node) => {
      if (nodes.generatedAt[node] < began || nodes.generatedAt[node] > time) return;
      if (FATES[nodes.fate[node]] === "expanded" && nodes.endedAt[node] <= time)
        statuses[place] = "visited";
      else if (statuses[place] === "unseen") statuses[place] = "frontier";
    });
    const isOver = step > ending.expanded || ending.expanded === 0;
    if (step > 0 && !isOver) statuses[places[samples.node[step]]] = "current";
    const path = isOver ? solution : [];
    for (const place of path) statuses[place] = "path";
    return { statuses, path };
  };
}

/** The line's level at each step: the highest score that the search has taken so far. */
function levelsOf(trace: Trace, score: Score): number[] {
  const { samples, ending } = trace;
  const levels = [score.h * samples.h[0]];
  for (let step = 1; step <= lastStep(trace); step++) {
    const level =
      step > ending.expanded ? score.g * (ending.cost ?? 0) : (samples.level[step] ?? 0);
    levels.push(Math.max(level, levels[step - 1]));
  }
  return levels;
}

export function planeScene(start: Board, goal: Board, choice: PlaneMethod): PlaneScene {
  const graph = stateGraph(start);
  const { island, depth: answer } = graph.nodes[graph.indexOf(goal)];
  if (island !== 0)
    throw new InputError("This board cannot reach the goal. Swap two tiles, and it can.");
  const { search, weight } = choice;
  const heuristic = estimatorOf(choice.heuristic, goal);
  const method: Method =
    search === "bfs"
      ? BFS
      : { algorithm: search, heuristic, ...(search === "astar" && { weight }) };
  const trace = traceOf(start, goal, withConventions(method, choice.conventions));
  const path = solutionOf(start, trace);
  const length = path.length - 1;
  const shortest = (length === answer ? path : solutionOf(start, traceOf(start, goal, BFS))).map(
    graph.indexOf,
  );
  const score = scoreOf(choice);
  const levels = levelsOf(trace, score);
  const statusesAt = (search === "idastar" ? passStatuses : statusesOf)(graph, start, trace);
  const last = lastStep(trace);

  const nodes = graph.nodes.filter((node) => node.island === 0);
  const estimates = nodes.map(({ board }) => heuristic(board));
  const names = nodes.map(({ depth }, node) => {
    const f = depth + (search === "greedy" ? 1 : score.h) * estimates[node];
    return [
      f < answer ? "under" : f > answer ? "over" : "on-line",
      ...(shortest.includes(node) ? ["path", "shortest"] : []),
      ...(node === 0 ? ["start"] : []),
      ...(node === shortest.at(-1) ? ["goal"] : []),
    ].join(" ");
  });

  function narrate(step: number, expanded: number): string {
    const plain = search === "greedy" ? "Greedy search" : SEARCHES[search];
    const name = search === "astar" && weight !== 1 ? "Weighted A*" : plain;
    const work = search === "idastar" ? plural(expanded, "expansion") : plural(expanded, "board");
    if (last === 0) return "The start is the goal, so there is nothing to expand.";
    if (step === 0) return `Each dot is one of ${nodes.length} boards. ${name} has only the start.`;
    if (step === last) {
      const verdict = length === answer ? "the fewest possible" : `where ${answer} would do`;
      return `${name} finds ${plural(length, "move")}, ${verdict}, after ${search === "idastar" ? "" : "expanding "}${work}.`;
    }
    return search === "idastar"
      ? `After ${work}, IDA* is in the pass whose bound is ${levels[step]}.`
      : `${name} has expanded ${work}, ${search === "greedy" ? "none above" : "and has got to"} ${score.formula} = ${levels[step]}.`;
  }

  const rises = levels.flatMap((level, step) => (levels[step + 1] > level ? step : []));
  return {
    start,
    goal,
    path,
    graph,
    estimates,
    names,
    shortest,
    score,
    last,
    moments: milestones(rises, last),
    pace: (step) => Math.max(4, step / 3),
    frame(step) {
      const expanded = Math.min(step, trace.ending.expanded);
      return {
        narration: narrate(step, expanded),
        ...statusesAt(step),
        level: levels[step],
        expanded,
        length: step === last ? length : undefined,
      };
    },
  };
}
