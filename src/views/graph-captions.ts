import { range } from "d3-array";
import type { Label, Size } from "./canvas";
import type { GraphLayout } from "./graph-layout";

interface Captions {
  readonly titles?: readonly string[];
  readonly axis: string;
  /** The axis has ticks up to this depth. */
  readonly deepest: number;
}

/** The headings of the graph's islands, and its axis of depth. */
export function captionsOf(
  { islands, points, across }: GraphLayout,
  { height }: Size,
  { titles, axis, deepest }: Captions,
): Label[] {
  const y = height - 6;
  return [
    ...(titles ?? []).map((text, island): Label => ({
      x: islands[island].x + 2,
      y: 15,
      text,
      kind: "heading",
    })),
    ...range(0, deepest + 1, 5).map((depth): Label => ({
      x: points[0][0] + depth * across,
      y,
      text: depth,
      anchor: "middle",
    })),
    // A narrow island has no free corner for the axis's name.
    titles && islands[0].width < 300
      ? { x: islands[0].width + 8, y, text: axis }
      : { x: titles ? 8 : 0, y: y - (titles ? 23 : 18), text: `${axis} →` },
  ];
}
