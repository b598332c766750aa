import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { checkEstimates } from "../solver/graph/estimates";
import { readGraph } from "../solver/graph/notation";
import { ROMANIA } from "../solver/graph/romania";
import { type GraphDrawing, weightedGraphView } from "./weighted-graph";
import { distance, placesOf } from "./weighted-graph-layout";

const PHONE = { width: 328, height: 330 };

function draw(text: string, more: Partial<GraphDrawing> = {}) {
  const host = parseHTML("<html><body></body></html>").document.body;
  const graph = readGraph(text);
  const geometry = weightedGraphView(host, PHONE)({ graph, check: checkEstimates(graph), ...more });
  const all = (selector: string, read = (one: Element) => one.textContent) =>
    [...host.querySelectorAll(selector)].map(read);
  return { host, geometry, all };
}

test("a path takes the cheapest of two edges, and a one-way edge has a head", () => {
  const { all } = draw("start: S; goal: G; S -> G 5; G -- S 2; G -> S 1", { path: ["S", "G"] });
  expect(all('.costs [data-use="path"]')).toEqual(["2"]);
  expect(all(".head", (head) => String(head.hasAttribute("d")))).toEqual(["true", "false", "true"]);
});

test("an overestimate and the edges along which h falls too fast are marked", () => {
  const { all } = draw("start: S; goal: G; S -> A 1; A -> G 2; h(A) = 7");
  expect(all(".too-high")).toEqual(["h = 7 > 2"]);
  expect(all('.costs [data-name~="inconsistent"]')).toEqual(["2"]);
});

test("a name stays text", () => {
  const { host, all } = draw('start: "<b>x</b>"; goal: G; "<b>x</b>" -> G');
  expect(host.querySelector("b")).toBeNull();
  expect(all(".name")).toEqual(["<b>x</b>", "G"]);
});

test("on a phone, Romania's labels are whole and do not cover each other", () => {
  const { labels, edges } = draw(ROMANIA, { showsH: false }).geometry;
  const boxes = [...labels, ...edges.map(({ cost }) => cost)];
  boxes.forEach((a, index) => {
    expect(Math.min(a.x, PHONE.width - a.x)).toBeGreaterThanOrEqual(a.width / 2 - 0.01);
    for (const b of boxes.slice(0, index)) {
      const across = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
      const down = Math.abs(a.y - b.y) - (a.height + b.height) / 2;
      expect(Math.max(across, down)).toBeGreaterThan(-3);
    }
  });
});

test("on a phone, no road of Romania runs through a city's label", () => {
  const graph = readGraph(ROMANIA);
  const host = parseHTML("<html><body></body></html>").document.body;
  const { labels, points } = weightedGraphView(host, { width: 336, height: 368 })({ graph });
  const pointOf = (city) => points[graph.nodes.findIndex(({ name }) => name === city)];
  const roads = graph.edges.flatMap(({ from, to }) =>
    Array.from({ length: 50 }, (_, at) =>
      pointOf(from).map((start, axis) => start + ((pointOf(to)[axis] - start) * at) / 50),
    ),
  );
  const isCrossed = ({ x, y, width, height }) =>
    roads.some(
      ([atX, atY]) => Math.abs(atX - x) < width / 2 - 1 && Math.abs(atY - y) < height / 2 - 1,
    );
  expect(graph.nodes.filter((_, node) => isCrossed(labels[node]))).toEqual([]);
});

test.each([
  "start: S; goal: S; node: S",
  "start: S; goal: G; S -> S; node: G; node: A",
  "start: S; goal: G; S -- A; S -- B; S -- G; A -- B; A -- G; B -- G",
  "start: S; goal: G; S -> A; A -> G; at(S) = 0, 0; at(G) = 60, 0",
  ROMANIA.replace(/; at\([^;]*/g, ""),
])("nodes without a place get one of their own: %s", (text) => {
  const { points } = draw(text).geometry;
  points.forEach((point, index) => {
    expect(point.every((at) => at > 0 && at < 330)).toBe(true);
    for (const other of points.slice(0, index)) expect(distance(point, other)).toBeGreaterThan(20);
  });
  const graph = readGraph(text);
  graph.nodes.forEach(({ at }, node) => at && expect(placesOf(graph)[node]).toEqual(at));
});
