import { type Label, type Point, polyline, type Stroke } from "./canvas";
import type { Box } from "./graph-layout";

/** A word that names one dot. */
export interface Tag {
  readonly label: Label;
  /** The line to its dot, if the word had to stand apart. */
  readonly leader?: Stroke;
}

export interface Crowd {
  readonly points: readonly Point[];
  /** How far a dot and its ring reach from its center. */
  readonly reach: number;
  /** Where a word may stand apart. Without it, every word stays beside its dot. */
  readonly room?: Box;
  /** The words that stand there already. */
  readonly words?: readonly Tag[];
}

/** Half the width of a letter, and half the height of a word. */
const [HALF_LETTER, HALF_LINE] = [3.4, 8];
/** How far a word's baseline is below its middle. */
const BASELINE = 4;

const halfWidthOf = (text: string): number => HALF_LETTER * text.length + 2;

/**
 * Names a dot from above or the left, from the right if a word is in the way, or else from the
 * nearest clear place along a slant. `ways` says whether to look upward (−1) or downward (1).
 */
export function tagOf(
  text: string,
  [x, y]: Point,
  { points, reach, room, words = [] }: Crowd,
  ways: readonly number[] = [-1, 1],
): Tag {
  const half = halfWidthOf(text);
  const isOffWords = ([atX, atY]: Point): boolean =>
    words.every(
      ({ label }) =>
        Math.abs(label.x - atX) > half + halfWidthOf(String(label.text)) ||
        Math.abs(label.y - BASELINE - atY) > 2 * HALF_LINE - 2,
    );
  const isClear = ([atX, atY]: Point): boolean =>
    points.every(
      (point) => Math.abs(point[0] - atX) > half + 2 || Math.abs(point[1] - atY) > HALF_LINE + 1,
    ) && isOffWords([atX, atY]);
  const labelAt = ([atX, atY]: Point): Label => ({
    x: atX,
    y: atY + BASELINE,
    text,
    anchor: "middle",
    kind: `tag ${text}`,
  });
  if (!room) return { label: labelAt([x, y - reach - HALF_LINE]) };
  const inside = (atX: number): number =>
    Math.max(room.x + half, Math.min(room.x + room.width - half, atX));
  const above: Point = [inside(x), y - reach - HALF_LINE];
  const left: Point = [inside(x - reach - half), y];
  const right: Point = [inside(x + reach + half), y];
  const near = [above, left].every(isOffWords) ? [above, left] : [above, left, right];
  const beside = near.find((place) => place[1] > room.y + HALF_LINE && isClear(place));
  if (beside) return { label: labelAt(beside) };

  const slants = [0, 0.6, -0.6, 1.6, -1.6];
  for (let rise = reach + 2 * HALF_LINE; rise < room.height; rise += 6) {
    for (const way of ways) {
      const atY = y + way * rise;
      if (atY < room.y + HALF_LINE || atY > room.y + room.height - 3 * HALF_LINE) continue;
      const place = slants
        .map((slant): Point => [inside(x + slant * rise), atY])
        // A word across the picture would seem to name some other dot.
        .find((one) => Math.abs(one[0] - x) < room.width / 3 && isClear(one));
      if (!place) continue;
      const [across, down] = [place[0] - x, atY - way * HALF_LINE - y];
      const share = reach / Math.hypot(across, down);
      const d = polyline([
        [x + share * across, y + share * down],
        [x + across, y + down],
      ]);
      return { label: labelAt(place), leader: { d, kind: `leader to-${text}` } };
    }
  }
  return { label: labelAt(above) };
}
