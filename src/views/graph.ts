import type { NodeStatuses, Status } from "./node-statuses";
import type { Contour } from "./contour-layout";
import type { StateGraph } from "./state-graph";
import {
  canvas,
  changeDetector,
  drawLabels,
  drawPaths,
  type Label,
  layer,
  type Point,
  polyline,
  round,
  type Size,
  type Stroke,
  type Svg,
  translate,
} from "./canvas";
import { drawContours } from "./contours";
import { captionsOf } from "./graph-captions";
import { type GraphLayout, layOut } from "./graph-layout";
import { diamondAround, frameAround, ringAround } from "./graph-outlines";
import { type Tag, tagOf } from "./graph-tags";
import { drawLittleBoards } from "./little-boards";

/** A point p is drawn at p · k + (x, y). */
export interface Zoom {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

/** What a search has done with a board, or else how a reader's code did on it. */
export type Look = Status | "passed" | "failed";

export interface GraphPicture extends Pick<NodeStatuses, "path"> {
  readonly statuses: readonly Look[];
  readonly graph: StateGraph;
  /** `goal`, `start` and `marker` are indices of nodes. */
  readonly goal: number;
  readonly start?: number;
  readonly marker?: number;
  /** A heading for each island. Without them only the first island is drawn. */
  readonly titles?: readonly [string, string];
  /** The title of the depth axis. Without it the graph has no labels. */
  readonly axis?: string;
  readonly contours?: readonly Contour[];
  /** The nodes of a second search, which get a look of their own. */
  readonly backward?: ReadonlySet<number>;
  /** The node of the path at which that search met the first. The rest of the path is its half. */
  readonly meeting?: number;
  /** A style for each island's unseen nodes. */
  readonly tints?: readonly [string, string];
  /** Draws only what the search has met: no unseen dot, and no edge or depth beyond its reach. */
  readonly isGrowing?: boolean;
  /** The search has met the goal, which may never get a status of its own. */
  readonly hasGoal?: boolean;
}

export interface GraphView {
  (picture: GraphPicture): void;
  readonly svg: Svg;
  size(): Size;
  zoomTo(zoom: Zoom): void;
  /** Where a node is before any zoom. */
  pointOf(node: number): Point;
  /** The node nearest to a point on the canvas, if one is close. */
  nodeAt(point: Point): number | undefined;
  /** Shows a node's board beside it. */
  peek(node: number | undefined): void;
}

const RADIUS: Readonly<Record<Look, number>> = {
  passed: 0.62,
  failed: 1.15,
  unseen: 0.62,
  visited: 0.9,
  frontier: 0.95,
  path: 1.25,
  current: 1.45,
};
/** Below this cell size the digits of a little board could not be read. */
const LEAST_CELL = 12;

/** The state graph: a dot for each board and a line for each move. */
export function graphView(host: Element, usual: Size, label: string): GraphView {
  const { svg, size } = canvas(host, usual, label);
  svg.attr("class", "graph");
  const shores = layer(svg, "shores");
  const world = layer(svg, "world");
  const bands = layer(world, "contours");
  const edges = layer(world, "edges");
  const route = layer(world, "routes");
  const [dots, littles, rings, labels, preview] = [
    "dots",
    "littles",
    "rings",
    "labels",
    "peek",
  ].map((name) => layer(svg, name));
  const bandNames = layer(svg, "contours");
  const [isNewLayout, isNewView] = [changeDetector(), changeDetector()];
  let zoom: Zoom = { k: 1, x: 0, y: 0 };
  let picture: GraphPicture;
  let layout: GraphLayout;
  let circles: SVGCircleElement[] = [];
  let shown: string[] = [];
  const placed = new Map<string, Tag>();

  const place = ([x, y]: Point): Point => [x * zoom.k + zoom.x, y * zoom.k + zoom.y];
  const radius = (): number =>
    Math.min(7, (0.36 * Math.min(layout.across, layout.down) + 0.6) * Math.sqrt(zoom.k));
  const rows = (): number => picture.graph.nodes[0].board.rows;
  const cell = (): number =>
    Math.min(26, (layout.down * zoom.k) / (rows() + 0.5), (layout.across * zoom.k) / 4);

  const isDrawn = (node: number): boolean =>
    !picture.isGrowing ||
    picture.statuses[node] !== "unseen" ||
    (node === picture.goal && picture.hasGoal === true);

  function drawEdges(): void {
    const { graph, statuses, isGrowing } = picture;
    const { points } = layout;
    const isExpanded = (node: number): boolean => !["unseen", "frontier"].includes(statuses[node]);
    const isKnown = (ends: readonly number[]): boolean =>
      !isGrowing || (ends.every(isDrawn) && ends.some(isExpanded));
    const lines = graph.edges.flatMap(([a, b]) =>
      points[a] && isKnown([a, b]) ? polyline([points[a], points[b]]) : [],
    );
    drawPaths(edges, [{ kind: "all", d: lines.join("") }]);
  }

  function build({ graph, titles, tints, axis, contours = [] }: GraphPicture): void {
    layout = titles ? layOut(graph, size(), 2, 24, 22) : layOut(graph, size(), 1, 0, axis ? 22 : 0);
    drawContours([bands, bandNames], contours, layout);
    const { points } = layout;
    circles = dots
      .selectAll<SVGCircleElement, unknown>("circle")
      .data(graph.nodes.slice(0, points.length))
      .join("circle")
      .attr("data-board", (node) => node.key)
      .attr("data-tint", (node) => tints?.[node.island] ?? null)
      .nodes();
  }

  function arrange(): void {
    const transform = `${translate(zoom.x, zoom.y)} scale(${zoom.k})`;
    world.attr("transform", transform);
    shores
      .attr("transform", transform)
      .selectAll("rect")
      .data(picture.titles ? layout.islands : [])
      .join("rect")
      .attr("x", (box) => round(box.x))
      .attr("y", (box) => box.y)
      .attr("width", (box) => round(box.width))
      .attr("height", (box) => box.height)
      .attr("rx", 10 / zoom.k);
    circles.forEach((circle, node) => {
      const [x, y] = place(layout.points[node]);
      circle.setAttribute("cx", String(round(x)));
      circle.setAttribute("cy", String(round(y)));
    });
    shown = [];
    placed.clear();
  }

  /** The words that name dots. Finding room for one is costly, so each is placed once a view. */
  function tags(): Tag[] {
    const { graph, axis, start, goal, meeting } = picture;
    const { islands, points } = layout;
    const reach = cell() >= LEAST_CELL ? (rows() / 2) * cell() + 5 : radius() + 6;
    const named = [
      ["start", start === goal ? undefined : start],
      ["goal", goal],
      ["they meet", meeting === start || meeting === goal ? undefined : meeting],
    ] as const;
    const words: Tag[] = [];
    let key = "";
    for (const [text, node] of named) {
      if (!axis || node === undefined || !points[node] || !isDrawn(node)) continue;
      // A word keeps clear of those before it, so its place depends on theirs.
      key += `${text} ${node} `;
      const room = zoom.k > 1 ? undefined : islands[graph.nodes[node].island];
      const tag =
        placed.get(key) ??
        tagOf(text, place(points[node]), { points: points.map(place), reach, room, words });
      placed.set(key, tag);
      words.push(tag);
    }
    return words;
  }

  function captions(): Label[] {
    const { graph, titles, axis } = picture;
    if (!axis || zoom.k > 1) return [];
    const depths = layout.points.map((_, node) => (isDrawn(node) ? graph.nodes[node].depth : 0));
    return captionsOf(layout, size(), { titles, axis, deepest: Math.max(...depths) });
  }

  function draw(next: GraphPicture): void {
    picture = next;
    const { graph, statuses, path, goal, meeting, marker = meeting } = picture;
    const rebuilt = isNewLayout(graph, size(), String(picture.tints), picture.isGrowing);
    if (rebuilt) build(picture);
    if (rebuilt || picture.isGrowing) drawEdges();
    if (isNewView(layout, zoom)) arrange();

    // Most frames change a few nodes of hundreds.
    const r = radius();
    circles.forEach((circle, node) => {
      const isBackward = picture.backward?.has(node) ?? false;
      const scale = isDrawn(node) ? RADIUS[statuses[node]] : 0;
      const look = `${statuses[node]} ${isBackward} ${scale}`;
      if (shown[node] === look) return;
      shown[node] = look;
      if (picture.backward) circle.toggleAttribute("data-backward", isBackward);
      circle.setAttribute("data-status", statuses[node]);
      circle.setAttribute("r", String(round(r * scale)));
    });
    const way = path.map((node) => layout.points[node]);
    drawPaths(route, [
      { kind: "route", d: polyline(way) },
      ...(meeting === undefined
        ? []
        : [{ kind: "route backward", d: polyline(way.slice(path.indexOf(meeting))) }]),
    ]);

    const side = cell();
    const { width, height } = size();
    const near = side < LEAST_CELL ? [] : layout.points.map(place);
    drawLittleBoards(
      littles,
      near
        .map(([x, y], node) => ({ board: graph.nodes[node].board, x, y, status: statuses[node] }))
        .filter(
          ({ x, y }, node) =>
            isDrawn(node) && x > -40 && x < width + 40 && y > -30 && y < height + 30,
        ),
      side,
    );

    const outline = (node: number | undefined, kind: "goal" | "marker"): Stroke[] => {
      if (node === undefined || !layout.points[node]) return [];
      const at = place(layout.points[node]);
      const around = kind === "marker" ? ringAround : diamondAround;
      const d = near.length > 0 ? frameAround(at, 1.5 * side, (rows() / 2) * side) : around(at, r);
      return [{ d, kind }];
    };
    const words = tags();
    drawPaths(rings, [
      ...(isDrawn(goal) ? outline(goal, "goal") : []),
      ...outline(marker, "marker"),
      ...words.flatMap(({ leader }) => leader ?? []),
    ]);
    drawLabels(labels, [...captions(), ...words.map(({ label }) => label)]);
  }

  function nodeAt([x, y]: Point): number | undefined {
    let [nearest, least]: [number | undefined, number] = [undefined, Math.max(14, 2 * cell())];
    layout.points.map(place).forEach(([nodeX, nodeY], node) => {
      const distance = Math.hypot(nodeX - x, nodeY - y);
      if (distance < least && isDrawn(node)) [nearest, least] = [node, distance];
    });
    return nearest;
  }

  function peek(node: number | undefined): void {
    const side = 22;
    const boards = (node === undefined || cell() >= LEAST_CELL ? [] : [node]).map((one) => {
      const [x, y] = place(layout.points[one]);
      return {
        board: picture.graph.nodes[one].board,
        x: Math.max(2 * side, Math.min(size().width - 2 * side, x)),
        y: y < 3 * side ? y + 1.8 * side : y - 1.8 * side,
      };
    });
    drawLittleBoards(preview, boards, side);
  }

  return Object.assign(draw, {
    svg,
    size,
    nodeAt,
    peek,
    pointOf: (node: number) => layout.points[node],
    zoomTo(next: Zoom) {
      zoom = next;
      peek(undefined);
      draw(picture);
    },
  });
}
