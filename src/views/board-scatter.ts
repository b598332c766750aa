import {
  canvas,
  changeDetector,
  drawLabels,
  drawPaths,
  type Group,
  type Label,
  layer,
  type Point,
  polyline,
  round,
  type Size,
  slideTo,
  type Svg,
} from "./canvas";
import { diamondAround, OUTLINE_GAP } from "./graph-outlines";
import { tagOf } from "./graph-tags";
import { drawLittleBoards } from "./little-boards";
import type { NodeStatuses, Status } from "./node-statuses";
import { patch, patchAll } from "./patch";
import type { StateGraph } from "./state-graph";

/** A line or a shape behind the dots, with its labels. A lesson lights it by its name. */
export interface Guide {
  readonly name: string;
  readonly d: string;
  readonly labels?: readonly Label[];
}

export interface ScatterLayout {
  /** By node of the graph's first island. */
  readonly points: readonly Point[];
  readonly radius: number;
  readonly guides: readonly Guide[];
}

export interface ScatterPicture extends NodeStatuses {
  readonly graph: StateGraph;
  readonly goal: number;
  readonly layout: ScatterLayout;
  /** Guides that change with the step. */
  readonly guides?: readonly Guide[];
  /** By node: the names that light it. */
  readonly names?: readonly string[];
}

export interface ScatterView {
  (picture: ScatterPicture): void;
  readonly svg: Svg;
  size(): Size;
  /** The node nearest to a point on the canvas, if one is close. */
  nodeAt(point: Point): number | undefined;
  /** Shows a node's board beside it. */
  peek(node: number | undefined): void;
}

const RADIUS: Readonly<Record<Status, number>> = {
  unseen: 0.8,
  visited: 1.05,
  frontier: 1.05,
  path: 1.4,
  current: 1.7,
};
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Spreads the nodes that share a place into a cluster about it, no larger than `room`. The nodes
 * of `central` get the middles.
 */
export function clustered(
  places: readonly Point[],
  radius: number,
  room: Size,
  central: readonly number[] = [],
): Point[] {
  const clusters = new Map<string, number[]>();
  for (const node of new Set([...central, ...places.keys()])) {
    const key = places[node].join();
    clusters.set(key, [...(clusters.get(key) ?? []), node]);
  }
  const points: Point[] = [];
  for (const nodes of clusters.values()) {
    const full = 1.3 * radius * Math.sqrt(nodes.length);
    const across = Math.min(full, room.width / 2);
    const down = Math.min(full ** 2 / across, room.height / 2);
    nodes.forEach((node, index) => {
      const out = index && Math.sqrt((index + 0.8) / nodes.length);
      const [[x, y], angle] = [places[node], index * GOLDEN_ANGLE];
      points[node] = [x + across * out * Math.cos(angle), y + down * out * Math.sin(angle)];
    });
  }
  return points;
}

function drawGuides(parent: Group, guides: readonly Guide[]): void {
  const groups = parent
    .selectChildren<SVGGElement, Guide>("g")
    .data(guides, ({ name }) => name)
    .join((enter) => enter.append("g").attr("class", "labels"));
  patchAll(groups, ({ name }) => ({ "data-name": name }));
  groups.each(({ d, labels = [] }, index) => {
    const group = groups.filter((_, other) => other === index) as unknown as Group;
    drawPaths(group, [{ kind: "guide", d }]);
    drawLabels(group, labels);
  });
}

/** One island's boards as dots, wherever a layout puts them. They glide to a new layout. */
export function scatterView(host: Element, usual: Size, label: string): ScatterView {
  const { svg, size } = canvas(host, usual, label);
  svg.attr("class", "graph scatter");
  const [fixed, moving, route, dots, rings, tags, preview] = [
    "guides",
    "guides",
    "routes",
    "dots",
    "rings",
    "labels",
    "peek",
  ].map((name) => layer(svg, name));
  const [isNewLayout, isNewScale] = [changeDetector(), changeDetector()];
  let picture: ScatterPicture;
  let circles: SVGCircleElement[] = [];
  let styles: string[] = [];

  function arrange({ graph, goal, layout: { points, radius, guides } }: ScatterPicture): void {
    svg.classed("gliding", !isNewScale(size(), graph));
    drawGuides(fixed, guides);
    circles = dots.selectAll<SVGCircleElement, Point>("circle").data(points).join("circle").nodes();
    styles = points.map((point) => slideTo(...point));
    const [[x, y], reach] = [points[goal] ?? points[0], radius + OUTLINE_GAP];
    // The axis's numbers are left of the start.
    const left = Math.max(0, points[0][0] - 18);
    const room = { x: left, y: 0, width: size().width - left, height: size().height };
    // A start that is crowded goes down, since the label of the plane's line is above it.
    const words = goal === 0 ? [] : [tagOf("start", points[0], { points, reach, room }, [1])];
    if (points[goal]) words.push(tagOf("goal", [x, y], { points, reach, room, words }, [-1]));
    drawPaths(rings, [
      ...(points[goal] ? [{ kind: "goal", d: diamondAround([x, y], radius) }] : []),
      ...words.flatMap(({ leader }) => leader ?? []),
    ]);
    drawLabels(
      tags,
      words.map(({ label }) => label),
    );
  }

  function draw(next: ScatterPicture): void {
    picture = next;
    const { graph, layout, statuses, path, names, guides = [] } = picture;
    if (isNewLayout(layout)) arrange(picture);
    drawGuides(moving, guides);
    circles.forEach((circle, node) =>
      patch(circle, {
        "data-board": graph.nodes[node].key,
        "data-status": statuses[node],
        "data-name": names?.[node],
        r: round(layout.radius * RADIUS[statuses[node]]),
        style: styles[node],
      }),
    );
    drawPaths(route, [{ kind: "route", d: polyline(path.map((node) => layout.points[node])) }]);
  }

  function nodeAt([x, y]: Point): number | undefined {
    const away = picture.layout.points.map((point) => Math.hypot(point[0] - x, point[1] - y));
    const least = Math.min(...away);
    return least < 14 ? away.indexOf(least) : undefined;
  }

  function peek(node: number | undefined): void {
    const side = 22;
    const boards = (node === undefined ? [] : [node]).map((one) => {
      const [x, y] = picture.layout.points[one];
      return {
        board: picture.graph.nodes[one].board,
        x: Math.max(2 * side, Math.min(size().width - 2 * side, x)),
        y: y < 3 * side ? y + 1.8 * side : y - 1.8 * side,
      };
    });
    drawLittleBoards(preview, boards, side);
  }

  return Object.assign(draw, { svg, size, nodeAt, peek });
}
