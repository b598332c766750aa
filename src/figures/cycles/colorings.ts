import { type Coloring, SQUARE_COLOR } from "./scene";
import { canvas, drawLabels, drawPaths, type Label, layer, rectangle } from "../../views/canvas";

/** The sign above the color of the blank's square, for the latest few moves. */
export function coloringsView(host: Element): (series: readonly Coloring[], step: number) => void {
  const { svg, size } = canvas(
    host,
    { width: 480, height: 300 },
    "The sign and the color of the blank’s square after each move",
  );
  const [boxes, labels] = [layer(svg, "boxes"), layer(svg, "labels")];
  return (series, step) => {
    const { width, height } = size();
    const room = Math.floor(width / 46);
    const pitch = width / room;
    const first = Math.max(0, step + 1 - room);
    const shown = series.slice(first, step + 1);
    const [top, middle] = [height / 2 - 48, height / 2 + 10];
    const text = (index: number, y: number, words: string | number, kind?: string): Label => ({
      x: (index + 0.5) * pitch,
      y,
      text: words,
      anchor: "middle",
      kind,
    });
    drawPaths(
      boxes,
      shown.flatMap(({ parity, square }, index) => [
        {
          kind: `sign ${parity}`,
          d: rectangle(index * pitch + 2, top, pitch - 4, 32),
          name: "signs",
        },
        {
          kind: `square ${SQUARE_COLOR[square]}`,
          d: rectangle(index * pitch + 2, middle, pitch - 4, 32),
          name: "squares",
        },
      ]),
    );
    drawLabels(labels, [
      { x: 2, y: top - 6, text: "The permutation, move by move", kind: "heading" },
      { x: 2, y: middle - 6, text: "The blank’s square", kind: "heading" },
      ...shown.flatMap(({ parity, square, isSwapped }, index) => [
        text(index, top + 21, parity, "inked"),
        text(index, middle + 21, SQUARE_COLOR[square], `on-${SQUARE_COLOR[square]}`),
        isSwapped
          ? text(index, middle + 48, "swap", "heading")
          : text(index, middle + 48, first + index),
      ]),
    ]);
  };
}
