import type { Board } from "../../solver/tiles/board";
import { plural } from "../../solver/words";
import type { NodeStatuses, Status } from "../../views/node-statuses";
import { type HandsOnScene, handsOnScene } from "../../kit/scenes/hands-on";
import { describeAction, type History } from "../../kit/scenes/history";
import { type StateGraph, stateGraph } from "../../views/state-graph";

export interface WalkScene extends HandsOnScene<NodeStatuses> {
  readonly graph: StateGraph;
}

/** The reader's moves as a walk on the graph, which is laid out from the goal. */
export function walkScene(history: History, goal: Board): WalkScene {
  const graph = stateGraph(goal);
  const places = history.boards.map(graph.indexOf);
  const land = goal.tiles.length === 4 ? "ring" : "island";
  const scene = handsOnScene(history, goal, (_, step) => {
    const statuses = new Array<Status>(graph.nodes.length).fill("unseen");
    for (const place of places.slice(0, step)) statuses[place] = "visited";
    statuses[places[step]] = "current";
    const { key, island, depth } = graph.nodes[places[step]];
    const where =
      island === 1
        ? `on the ${land} that has no goal`
        : depth === 0
          ? "the goal"
          : `${plural(depth, "move")} from the goal`;
    const arrival = step === 0 ? "You are" : `${describeAction(history, step)}, and you are`;
    // The rings show every board whole, so they need no spelling.
    const place =
      land === "ring"
        ? `${depth === 0 && island === 0 ? "at " : ""}${where}`
        : `at ${key}, ${where}`;
    return { narration: `${arrival} ${place}.`, statuses, path: [] };
  });
  return { ...scene, graph };
}
