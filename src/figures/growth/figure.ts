import type { Definition } from "../../kit/definition";
import type { Scene } from "../../kit/scenes/scene";
import { memo } from "../../solver/memo";
import { readShape } from "../../solver/tiles/notation/shapes";
import { formatNumber } from "../../solver/words";
import { canvas, drawLabels, drawPaths, type Label, layer, rectangle } from "../../views/canvas";
import { part } from "../../views/dom";
import { type GrowthFrame, growthScene } from "./scene";

const sceneOf = memo(String, (size: string) => growthScene(readShape(size)));

const [LEFT, RIGHT, TOP, LINE] = [26, 48, 22, 13];

export const figure: Definition<Scene<GrowthFrame>> = {
  title: "How the layers grow",
  summary: "The boards at each distance from the goal, on three sizes of puzzle.",
  defaults: { step: "10" },
  choices: { size: ["4x4", "3x3", "2x3"] },
  scene: ({ size }) => sceneOf(size),
  mount(root) {
    const { svg, size } = canvas(
      part(root, "layers"),
      { width: 640, height: 350 },
      "A bar for each layer, as long as it has boards",
    );
    const [bars, labels] = [layer(svg, "bars"), layer(svg, "labels")];
    return {
      draw({ scene: { last }, frame: { layers } }) {
        const { width, height } = size();
        const pitch = (height - TOP) / (last + 1);
        // Where rows are thinner than their numbers, only some have them.
        const isLabeled = (_: unknown, depth: number): boolean =>
          depth % Math.ceil(LINE / pitch) === 0;
        const unit = (width - LEFT - RIGHT) / Math.max(50, ...layers);
        drawPaths(
          bars,
          layers.map((boards, depth) => ({
            kind: depth === layers.length - 1 ? "frontier" : "visited",
            d: rectangle(LEFT, TOP + depth * pitch, Math.max(1, boards * unit), 0.85 * pitch),
          })),
        );
        const baseline = (depth: number): number => TOP + (depth + 0.5) * pitch + 3;
        drawLabels(labels, [
          { x: 0, y: 13, text: "Moves from the goal, and the boards that far away" },
          ...Array.from({ length: last + 1 }, (_, depth): Label => ({
            x: LEFT - 8,
            y: baseline(depth),
            text: depth,
            anchor: "end",
          })).filter(isLabeled),
          ...layers
            .map((boards, depth) => ({
              x: LEFT + boards * unit + 5,
              y: baseline(depth),
              text: formatNumber(boards),
              kind: "tag",
            }))
            .filter(isLabeled),
        ]);
      },
    };
  },
};
