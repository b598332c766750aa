import { planByHand } from "../../kit/scenes/plan-by-hand";
import { plural } from "../../solver/words";
import { canvas, drawLabels, drawPaths, layer, rectangle } from "../../views/canvas";
import type { ByHandScene } from "./scene";

/** Two bars: the length of the solution by hand, and of a shortest one. */
export function lengthsView(host: Element): (scene: ByHandScene) => void {
  const { svg, size } = canvas(
    host,
    { width: 400, height: 300 },
    "The moves by hand, beside the fewest possible",
  );
  const [bars, labels] = [layer(svg, "length-bars"), layer(svg, "labels")];
  return (scene) => {
    const [last, shortest] = [scene.last, scene.shortest()];
    const { width, height } = size();
    // Once the reader has moved, the method's own length stays in sight as the score to beat.
    const alone = last > scene.plan.moves.length && planByHand(scene.start, scene.goal);
    const words = alone ? `Method alone: ${alone.moves.length}. With you:` : "By hand:";
    const rows = shortest
      ? [
          { kind: "by-hand", moves: last, words },
          {
            kind: "shortest",
            moves: shortest.moves,
            words: shortest.isExact ? "Shortest:" : "Shortest: at least",
          },
        ]
      : [];
    const topOf = (row: number): number => height / 2 - 28 + 50 * row;
    const most = Math.max(1, ...rows.map(({ moves }) => moves));
    drawPaths(
      bars,
      rows.map(({ kind, moves }, row) => ({
        kind,
        d: rectangle(0, topOf(row), (width * moves) / most, 20),
      })),
    );
    drawLabels(
      labels,
      rows.map(({ words, moves }, row) => ({
        x: 0,
        y: topOf(row) - 6,
        text: `${words} ${plural(moves, "move")}`,
        kind: "heading",
      })),
    );
  };
}
