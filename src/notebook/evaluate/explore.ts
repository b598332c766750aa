import { checkEstimates } from "../../solver/graph/estimates";
import type { Instance } from "../../solver/search/kind";
import { isTwoSided } from "../../solver/search/method/describe";
import type { Algorithm, Method } from "../../solver/search/method/method";
import { settle } from "../../solver/search/method/settle";
import type { State } from "../../solver/search/problem";
import { DETAIL, packed, type Trace } from "../../solver/search/trace";
import { plural } from "../../solver/words";
import { CELL_LIMITS } from "../output/limits";
import type { Searched, Space } from "../output/output";
import { algorithmsFor, runSearch, usualAlgorithm } from "../output/searches";
import { placesOf } from "./layout";
import type { StateTable } from "./state-table";

/** The longest solution that is drawn in a space that is not drawn whole. */
const LONGEST_DRAWN = 2000;
const SECONDS_TO_EXPLORE = 15;
/** As a share of the largest estimate. In floats, 14 / 3 is more than 1 + 11 / 3. */
const ROUNDING_ERROR = 1e-10;

/** Compares h with the true cost that is left, at every state. */
function judgeEstimates({
  successors,
  costs,
  goals,
  h = [],
}: Space): Pick<Space, "hIs" | "tooHigh"> {
  const slack = ROUNDING_ERROR * Math.max(0, ...h.filter(Number.isFinite));
  const graph = {
    nodes: h.map((estimate, state) => ({ name: String(state), h: estimate })),
    edges: successors.flatMap((all, from) =>
      all.map((to, index) => ({
        from: String(from),
        to: String(to),
        cost: costs?.[from][index] ?? 1,
        isTwoWay: false,
      })),
    ),
    start: "0",
    goals: goals.map(String),
  };
  const { tooHigh, isConsistent, costsLeft } = checkEstimates(graph, slack);
  if (tooHigh.length === 0) return { hIs: isConsistent ? "consistent" : "admissible" };
  return { tooHigh: { state: Number(tooHigh[0]), left: costsLeft.get(tooHigh[0]) as number } };
}

/** Every state in reach, or else what is known of how many there are. */
export function wholeSpace(table: StateTable): Space | string {
  const deadline = Date.now() + 1000 * SECONDS_TO_EXPLORE;
  for (let state = 0; state < table.facts.length; state++) {
    table.expand(state);
    if (table.facts.length > CELL_LIMITS.states)
      return `More than ${plural(CELL_LIMITS.states, "state")} are in reach`;
    if (table.steps > CELL_LIMITS.steps)
      return `There are more than ${plural(CELL_LIMITS.steps, "step")}`;
    if (Date.now() > deadline) return `Not all states were found in ${SECONDS_TO_EXPLORE} seconds`;
  }
  const states = [...table.facts.keys()];
  const successors = states.map((state) => table.expand(state).next);
  const labels = table.labels(states);
  const space: Space = {
    labels,
    successors,
    places: placesOf(successors, labels),
    goals: states.filter((state) => table.facts[state][0]),
    ...(table.hasCost && { costs: states.map((state) => table.expand(state).costs) }),
    ...(table.hasH && { h: table.facts.map(([, h]) => h) }),
  };
  return table.hasH ? { ...space, ...judgeEstimates(space) } : space;
}

/** The states and steps that a trace has node by node, and those of its solution. */
function seenBy(
  { nodes }: Trace,
  path: readonly State[],
  isReversible: boolean,
  labelsOf: (states: State[]) => string[],
): Searched["seen"] {
  const states = [...new Set([...Array.from(nodes.state), ...path])];
  const numbers = new Map(states.map((state, number) => [state, number]));
  const sets = states.map(() => new Set<number>());
  function join(from: State, to: State): void {
    const [a, b] = [from, to].map((state) => numbers.get(state) as number);
    sets[a].add(b);
    if (isReversible) sets[b].add(a);
  }
  Array.from(nodes.parent).forEach((parent, node) => {
    if (parent >= 0) join(nodes.state[parent], nodes.state[node]);
  });
  path.slice(1).forEach((to, index) => join(path[index], to));
  const successors = sets.map((set) => [...set]);
  const goals = path.slice(-1).map((goal) => numbers.get(goal) as number);
  const labels = labelsOf(states);
  return { states, labels, successors, goals, places: placesOf(successors, labels) };
}

/** Searches within the limits on time and size, and keeps what the page needs to draw the run. */
export function searchWithinLimits(
  instance: Instance,
  method: Method,
  labelsOf: (states: State[]) => string[],
  {
    limit = CELL_LIMITS.expansions,
    table,
    branching = table?.branching ?? 1,
  }: { limit?: number; table?: StateTable; branching?: number },
): Searched {
  const deadline = Date.now() + 1000 * CELL_LIMITS.secondsASearch;
  const isFull = (): boolean => (table?.fullness ?? 0) >= 1;
  const signal = {
    get aborted(): boolean {
      return isFull() || Date.now() > deadline;
    },
  };
  const detail = Math.min(DETAIL, Math.ceil(CELL_LIMITS.states / Math.max(1, branching)));
  const searched = runSearch(instance, method, { limit, detail, signal });
  const { ending } = searched.trace;
  const path = (searched.length ?? 0) > LONGEST_DRAWN ? undefined : ending.path;
  const stop = isFull()
    ? `${CELL_LIMITS.megabytesOfStates} MB of states`
    : plural(CELL_LIMITS.secondsASearch, "second");
  return {
    ...searched,
    trace: packed({ ...searched.trace, ending: { ...ending, path } }),
    seen: seenBy(searched.trace, path ?? [], isTwoSided(method), labelsOf),
    ...(ending.halt === "stopped" && { limit: stop }),
  };
}

/** The searches that wander longest in a large space come last. */
const LAST: readonly string[] = ["dfs", "idastar", "iddfs", "branch-and-bound"];

/**
 * Each search that applies to a large puzzle, the usual one first, with the share that is then
 * done. `newTable` makes the interpreter forget its states.
 */
export function* everySearch(
  explored: StateTable,
  newTable: () => StateTable,
): Generator<[Searched, number], void> {
  const deadline = Date.now() + 1000 * CELL_LIMITS.secondsOfSearches;
  const { branching } = explored;
  let table = explored;
  const algorithms = algorithmsFor(table.instance());
  const usual = usualAlgorithm(table.instance());
  const rank = (algorithm: Algorithm): number =>
    algorithm === usual ? -2 : LAST.indexOf(algorithm);
  for (const [index, algorithm] of algorithms.sort((a, b) => rank(a) - rank(b)).entries()) {
    if (Date.now() > deadline) return;
    if (table.fullness > 0.5) table = newTable();
    const instance = table.instance();
    const method = settle(instance.vocabulary, { algorithm });
    const searched = searchWithinLimits(instance, method, (states) => table.labels(states), {
      table,
      branching,
    });
    yield [searched, (index + 1) / algorithms.length];
  }
}
