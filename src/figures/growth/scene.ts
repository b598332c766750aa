import type { Frame, Scene } from "../../kit/scenes/scene";
import type { Shape } from "../../solver/tiles/board";
import { blankLast } from "../../solver/tiles/goals";
import { swapTiles } from "../../solver/tiles/moves";
import { BFS, search } from "../../solver/tiles/solve";
import { formatNumber, plural } from "../../solver/words";

/** On 4×4, a deeper layer would hold up the page. */
const DEEPEST = 14;

export interface GrowthFrame extends Frame {
  /** The boards at each distance from the goal, as far as this step. */
  readonly layers: readonly number[];
  readonly total: number;
}

/** BFS outward from the goal. A step is a layer. On 4×4 it is searched when it is first shown. */
export function growthScene(shape: Shape): Scene<GrowthFrame> {
  const goal = blankLast(shape);
  const sizes: number[] = [];
  // Its target is on the other island, so the search goes on for as long as it is asked to.
  const steps = search(goal, swapTiles(goal, 1, 2), BFS, {
    observer: { enqueue: ({ depth }) => (sizes[depth] = (sizes[depth] ?? 0) + 1) },
  });
  let complete = -1;

  function searchTo(depth: number): void {
    while (complete < depth) {
      const step = steps.next();
      complete = step.done ? Infinity : step.value.depth;
    }
  }

  function frame(depth: number): GrowthFrame {
    searchTo(depth);
    const layers = sizes.slice(0, depth + 1);
    const total = layers.reduce((sum, size) => sum + size);
    const narration =
      depth === 0
        ? "Layer 0 is the goal alone."
        : `Layer ${depth} has ${plural(layers[depth], "board")}, so BFS now holds ${formatNumber(total)}.`;
    return { narration, layers, total };
  }

  const isSmall = goal.tiles.length <= 9;
  if (isSmall) searchTo(Infinity);
  const last = isSmall ? sizes.length - 1 : DEEPEST;
  return { last, moments: [0, last], frame };
}
