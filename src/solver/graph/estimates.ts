import { decimal } from "../search/decimal";
import { finish } from "../search/search";
import { uniformCost } from "../search/uniform-cost";
import { type Arc, arcsOf, type Graph, outgoing, reversed } from "./graph";

/** How a graph's estimates stand against the truth. */
export interface EstimateCheck {
  /** h*, the least cost from each node to a goal. A node that reaches no goal is missing. */
  readonly costsLeft: ReadonlyMap<string, number>;
  /** The nodes at which h is above h*. With none, h is admissible. */
  readonly tooHigh: readonly string[];
  /** The arcs along which h falls by more than their cost. */
  readonly inconsistent: readonly Arc[];
  /** No arc is inconsistent, and h is 0 at every goal. */
  readonly isConsistent: boolean;
}

/** No node has an empty name, so this one can stand before all the goals. */
const SOURCE = "";

/** `slack` is how far an estimate may be too high, if it was computed and so has rounding errors. */
export function checkEstimates(graph: Graph, slack: number = 0): EstimateCheck {
  const arcs = arcsOf(graph);
  const toGoals = graph.goals.map((to) => ({ from: SOURCE, to, cost: 0, edge: -1 }));
  const costsLeft = new Map<string, number>();
  const backward = uniformCost<string, Arc>(
    {
      start: SOURCE,
      isGoal: () => false,
      actions: outgoing(arcs.map(reversed).concat(toGoals)),
      result: (_, { to }) => to,
      cost: (_, { cost }) => cost,
    },
    { limit: Infinity },
  );
  finish(backward, ({ state, g }) => costsLeft.set(state, g));
  costsLeft.delete(SOURCE);

  const estimates = new Map(graph.nodes.map(({ name, h }) => [name, h]));
  const h = (node: string): number => estimates.get(node) ?? 0;
  const tooHigh = [...estimates.keys()].filter(
    (node) => h(node) - slack > (costsLeft.get(node) ?? Infinity),
  );
  const inconsistent = arcs.filter(({ from, to, cost }) => h(from) - slack > decimal(cost + h(to)));
  const isConsistent = inconsistent.length === 0 && graph.goals.every((goal) => h(goal) <= slack);
  return { costsLeft, tooHigh, inconsistent, isConsistent };
}
