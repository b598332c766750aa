// Drawing a graph by mouse, touch and keys, and the marks that show what is selected.
import { select } from "d3-selection";
import { deferNextWrite } from "../../kit/browser/address";
import { isKeyReserved } from "../../kit/browser/keys";
import { pointIn } from "../../kit/search-figure/pointer";
import type { Graph } from "../../solver/graph/graph";
import { drawPaths, layer, type Point, polyline, round, type Svg } from "../../views/canvas";
import { part } from "../../views/dom";
import { distance } from "../../views/weighted-graph-layout";
import type { GraphEditor } from "./editor";

/** In the drawing's units: how near a finger must land, how far it may slip in a tap, and an arrow key's step. */
const [REACH, SLIP, NUDGE] = [16, 5, 12];
const HANDLE = 10;
const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const circle = ([x, y]: Point, r: number): string =>
  `M${round(x - r)},${round(y)}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;

/** The + beside a selected node, on its emptiest side. An edge is pulled from it. */
function handleOf({ geometry }: GraphEditor, center: Point): Point {
  const { points, labels, edges, radius, size } = geometry;
  const boxes = [...labels, ...edges.map(({ cost }) => cost)];
  const taken = [
    ...points.filter((one) => one !== center),
    ...boxes.map(({ x, y }): Point => [x, y]),
  ];
  const roomAt = ([x, y]: Point): number =>
    Math.min(x, y, size.width - x, size.height - y) < HANDLE
      ? -1
      : Math.min(40, ...taken.map((other) => distance([x, y], other)));
  const reach = Math.max(radius, 12) + 20;
  return [1, 7, 0, 2, 6, 3, 5, 4]
    .map((eighth) => (eighth * Math.PI) / 4)
    .map((angle): Point => [
      center[0] + reach * Math.cos(angle),
      center[1] + reach * Math.sin(angle),
    ])
    .reduce((best, point) => (roomAt(point) > roomAt(best) ? point : best));
}

export function selectionView(host: Element, editor: GraphEditor): (graph: Graph) => void {
  const marks = layer(select(host).select("svg") as unknown as Svg, "selection");
  return (graph) => {
    const { selected, linking, geometry } = editor;
    if (selected === undefined) return drawPaths(marks, []);
    if (typeof selected === "number") {
      const { x, y, width } = geometry.edges[selected].cost;
      return drawPaths(marks, [{ kind: "outline", d: circle([x, y], round(width / 2 + 6)) }]);
    }
    const center = geometry.points[graph.nodes.findIndex(({ name }) => name === selected)];
    const [x, y] = typeof linking === "object" ? linking : handleOf(editor, center);
    drawPaths(marks, [
      { kind: "outline", d: circle(center, round(geometry.radius + 7)) },
      { kind: "band", d: typeof linking === "object" ? polyline([center, linking]) : "" },
      { kind: "handle", d: circle([x, y], HANDLE) },
      { kind: "plus", d: `M${round(x - 5)},${round(y)}h10m-5,-5v10` },
    ]);
  };
}

export function wireGestures(root: HTMLElement, editor: GraphEditor): void {
  const host = part(root, "graph");
  const isOn = (): boolean => part(root, "editor").offsetParent !== null;
  const at = (event: MouseEvent): Point => pointIn(host, event);

  function nodeAt(point: Point): string | undefined {
    const gaps = editor.geometry.points.map((one) => distance(one, point));
    const least = Math.min(...gaps);
    return least <= Math.max(REACH, editor.geometry.radius + 4)
      ? editor.graph.nodes[gaps.indexOf(least)].name
      : undefined;
  }
  const isHandle = (point: Point): boolean =>
    typeof editor.selected === "string" &&
    distance(point, handleOf(editor, editor.pointOf(editor.selected))) <= HANDLE + 5;

  /** What a tap lands on: a node, its label, or an edge. */
  function itemAt(event: MouseEvent): string | number | undefined {
    const { node, edge } =
      (event.target as Element).closest<SVGElement>("[data-node], [data-edge]")?.dataset ?? {};
    return nodeAt(at(event)) ?? (edge ? Number(edge) : editor.graph.nodes[Number(node)]?.name);
  }

  let press: { from: Point; node?: string; isLink: boolean; hasMoved: boolean } | undefined;
  host.addEventListener("pointerdown", (event) => {
    if (!isOn() || !event.isPrimary || event.button !== 0) return;
    const from = at(event);
    const isLink = isHandle(from);
    press = { from, isLink, node: isLink ? undefined : nodeAt(from), hasMoved: false };
    if (isLink || press.node !== undefined) host.setPointerCapture(event.pointerId);
  });
  // A finger on a node drags it. Anywhere else it scrolls the page.
  host.addEventListener(
    "touchmove",
    (event) => {
      if (press?.isLink || press?.node !== undefined) event.preventDefault();
    },
    { passive: false },
  );
  host.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const point = at(event);
    press.hasMoved ||= distance(point, press.from) > SLIP;
    if (!press.hasMoved) return;
    if (press.node !== undefined) {
      deferNextWrite();
      editor.move(press.node, point, press);
    } else if (press.isLink) {
      editor.linking = point;
      editor.figure.redraw();
    }
  });
  host.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const [{ isLink, hasMoved }, point] = [press, at(event)];
    press = undefined;
    if (isLink && !hasMoved) {
      editor.linking = editor.linking ? undefined : "waiting";
      editor.figure.redraw();
    } else if (isLink || (!hasMoved && editor.linking)) {
      const target = nodeAt(point) ?? point;
      if (target === editor.selected) editor.select(target);
      else editor.link(target);
    } else if (!hasMoved) editor.select(itemAt(event));
  });
  host.addEventListener("pointercancel", () => {
    if (press?.isLink) editor.select(editor.selected);
    press = undefined;
  });
  host.addEventListener("dblclick", (event) => {
    if (isOn() && editor.selected === undefined) editor.addNode(at(event));
  });

  host.addEventListener("keydown", (event) => {
    if (!isOn() || isKeyReserved(event)) return;
    const { selected, graph } = editor;
    const way = ARROWS[event.key];
    const items = [...graph.nodes.map(({ name }) => name), ...graph.edges.keys()];
    if (event.key === "Enter") {
      const place = items.indexOf(selected as string);
      editor.select(items.at(event.shiftKey ? Math.max(place, 0) - 1 : (place + 1) % items.length));
    } else if (event.key === "n") editor.addNode();
    else if (selected === undefined) return;
    else if (event.key === "Escape") editor.select(undefined);
    else if (event.key === "Delete" || event.key === "Backspace") editor.remove();
    else if (way && typeof selected === "string") {
      const [x, y] = editor.pointOf(selected);
      editor.move(selected, [x + NUDGE * way[0], y + NUDGE * way[1]], selected);
    } else if (/^[\d.,-]$/.test(event.key)) {
      // The key goes on to the field, and replaces what it holds.
      const field = part<HTMLInputElement>(root, typeof selected === "string" ? "h" : "cost");
      field.focus();
      return field.select();
    } else return;
    event.preventDefault();
  });
}
