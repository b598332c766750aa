import { type BoardScene, type Frame, milestones } from "../../kit/scenes/scene";
import { byPriority } from "../../solver/search/priority";
import { BEATS, type NodeRecord, nodesOf } from "../../solver/search/trace";
import type { Board } from "../../solver/tiles/board";
import type { ClassicHeuristic } from "../../solver/tiles/heuristics";
import { writeBoard } from "../../solver/tiles/notation/write";
import { puzzle } from "../../solver/tiles/puzzle";
import { solutionOf, traceOf } from "../../solver/tiles/solve";
import { listOf, plural } from "../../solver/words";
import { lastStep } from "../../views/node-statuses";

/** One way to a board that joined the frontier. A board that is reached again, sooner, has two. */
export interface Entry extends NodeRecord {
  /** Its number in the trace, as in `parent`. */
  readonly id: number;
  readonly board: Board;
  readonly key: string;
  /** What the search sorts by: g + h, or h alone if it is greedy. */
  readonly f: number;
  /** How many entries joined the frontier before it. */
  readonly arrival: number;
}

export interface TreeEntry extends Entry {
  readonly status: "frontier" | "current" | "visited" | "path" | "replaced";
}

export interface Row {
  readonly taken: Entry;
  readonly added: readonly Entry[];
  /** The waiting entries that those made useless. */
  readonly replaced: readonly Entry[];
}

export interface AStarFrame extends Frame {
  /** Parents come before their children. */
  readonly tree: readonly TreeEntry[];
  /** In the order that the search would take them. */
  readonly frontier: readonly Entry[];
  readonly rows: readonly Row[];
}

export interface AStarScene extends BoardScene<AStarFrame> {
  readonly isGreedy: boolean;
  /** Of the whole search, with a last row for the goal. */
  readonly table: readonly Row[];
}

export function aStarScene(
  start: Board,
  goal: Board,
  algorithm: "astar" | "greedy",
  heuristic: ClassicHeuristic,
): AStarScene {
  const isGreedy = algorithm === "greedy";
  const trace = traceOf(start, goal, { algorithm, heuristic });
  const last = lastStep(trace);
  const { boardOf } = puzzle(start);
  let arrivals = 0;
  const entries = nodesOf(trace).flatMap((node, id): Entry | [] => {
    if (node.fate === "duplicate") return [];
    const board = boardOf(node.state);
    const f = node.h + (isGreedy ? 0 : node.g);
    return { ...node, id, board, key: writeBoard(board), f, arrival: arrivals++ };
  });
  const table = entries
    .filter(({ fate }) => fate === "expanded" || fate === "goal")
    .sort((a, b) => a.endedAt - b.endedAt)
    .map((taken, index): Row => ({
      taken,
      added: entries.filter(({ parent }) => parent === taken.id),
      replaced: entries.filter(
        ({ fate, endedAt }) => fate === "replaced" && Math.ceil(endedAt / BEATS) === index + 1,
      ),
    }));
  const found = entries.find(({ fate }) => fate === "goal");
  const solution = new Set<number>();
  for (let id = found?.id ?? -1; id >= 0; id = trace.nodes.parent[id]) solution.add(id);

  const name = isGreedy ? "Greedy search" : "A*";
  const scoreOf = ({ g, h, f }: Entry): string =>
    isGreedy ? `h = ${h}` : `f = ${g} + ${h} = ${f}`;

  function narrate(step: number): string {
    const work = plural(trace.ending.expanded, "board");
    if (last === 0) return "The start is the goal, so the answer is 0.";
    if (step === 0) return `Only the start waits, with ${scoreOf(entries[0])}.`;
    if (step === last) {
      return found
        ? `${name} takes the goal and answers ${found.g}, after expanding ${work}.`
        : `The frontier is empty after ${work}, so no moves reach the goal.`;
    }
    const { taken, added, replaced } = table[step - 1];
    const news = replaced[0]
      ? `finds a shorter way to ${listOf(replaced.map(({ key }) => key))}`
      : `adds ${listOf(added.map(({ key }) => key)) || "nothing new"}`;
    return `${name} takes ${taken.key}, with ${scoreOf(taken)}, and ${news}.`;
  }

  function frame(step: number): AStarFrame {
    const isOver = step === last;
    const time = BEATS * (isOver ? step + 1 : step);
    function statusOf({ id, endedAt, fate }: Entry): TreeEntry["status"] {
      if (isOver && solution.has(id)) return "path";
      if (endedAt > time) return "frontier";
      if (fate === "replaced") return "replaced";
      return id === table[step - 1]?.taken.id ? "current" : "visited";
    }
    const tree = entries
      .filter(({ enqueuedAt }) => enqueuedAt <= time)
      .map((entry) => ({ ...entry, status: statusOf(entry) }));
    return {
      narration: narrate(step),
      tree,
      frontier: tree
        .filter(({ status }) => status === "frontier")
        .sort(byPriority(isGreedy ? "first-in" : "larger-g")),
      rows: isOver ? table : table.slice(0, step),
    };
  }

  const turns = table.flatMap(({ taken, replaced }, index) =>
    replaced.length > 0 || taken.f > table[index - 1]?.taken.f ? index + 1 : [],
  );
  return {
    start,
    goal,
    path: solutionOf(start, trace),
    isGreedy,
    table,
    last,
    moments: milestones(turns, last),
    pace: (step) => Math.max(1, step / 12),
    frame,
  };
}
