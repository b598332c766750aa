// Paths that single out one node of a graph: around its dot, or around its little board.
import { type Point, polyline, rectangle, round } from "./canvas";

export const OUTLINE_GAP = 5;

export function ringAround([x, y]: Point, radius: number): string {
  const reach = radius + OUTLINE_GAP;
  return `M${round(x - reach)},${round(y)}a${round(reach)},${round(reach)} 0 1 0 0,-.01`;
}

export function diamondAround([x, y]: Point, radius: number): string {
  const reach = radius + OUTLINE_GAP;
  return `${polyline([
    [x - reach, y],
    [x, y - reach],
    [x + reach, y],
    [x, y + reach],
  ])}z`;
}

export function frameAround([x, y]: Point, halfWidth: number, halfHeight: number): string {
  const [w, h] = [halfWidth + OUTLINE_GAP, halfHeight + OUTLINE_GAP];
  return rectangle(x - w, y - h, 2 * w, 2 * h);
}
