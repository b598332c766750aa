import { distancesTo } from "../../../solver/tiles/distances";
import { writeBoard } from "../../../solver/tiles/notation/write";
import { pick, type Random, randomBoard } from "../../../solver/tiles/random";
import { orderInWords } from "../../../solver/search/method/order";
import { listOf } from "../../../solver/words";
import {
  type Candidate,
  handTrace,
  TRACE_COLUMNS,
  type TraceRow,
} from "../../../solver/tiles/hand-trace";
import { explainNumber, sampleUntil, type Exercise, type Field, type Rules } from "./exercise";

const statesOf = (candidates: readonly Candidate[], fate?: Candidate["fate"]): string[] =>
  candidates.filter((one) => !fate || one.fate === fate).map(({ state }) => state);

export function traceRowExercise(random: Random, { goalOf, order, goalTest }: Rules): Exercise {
  const goal = goalOf({ rows: 2, columns: 3 });
  const { start, rows, row } = sampleUntil(() => {
    // Some exercises start near the goal, so that the target turns up now and then.
    const near = random() < 0.3 ? pick(distancesTo(goal).at(pick([2, 3], random)), random) : null;
    const board = near ?? randomBoard(goal, random);
    const table = handTrace(board, goal, near ? 5 : pick([2, 3, 4, 5], random), order).rows;
    const last = table[table.length - 1];
    // Until the target turns up, the moment of the goal test changes no row.
    if (goalTest === "removal" && statesOf(last?.candidates ?? [], "target").length > 0)
      return undefined;
    return table.length < 2 ? undefined : { start: board, rows: table.slice(0, -1), row: last };
  });
  const [candidates, enqueued] = [statesOf(row.candidates), statesOf(row.candidates, "enqueued")];
  const cells = row.candidates.map(({ cell }) => cell);
  const isFound = row.candidates.some(({ fate }) => fate === "target");
  const target = writeBoard(goal);
  const source = (state: string): number =>
    rows.findIndex((one) => statesOf(one.candidates, "enqueued").includes(state));
  const from = source(row.state);
  const [moves, dequeued, blank, swaps, , added] = TRACE_COLUMNS;

  function explainState(state: string): string {
    if (rows.some((one) => one.state === state))
      return "That board was already visited: it has a row above.";
    return source(state) < 0
      ? "That board is not in the queue. Only the last column’s boards have joined it."
      : "That board is in the queue, but another has waited longer. The first in is the first out.";
  }

  function explainEnqueued(text: string): string {
    const given = text === "none" ? [] : text.split(" ");
    const extra = given.find((state) => !enqueued.includes(state));
    if (extra === target && isFound)
      return "The target is never enqueued: the search returns as soon as it makes it.";
    if (extra && !candidates.includes(extra)) return `${extra} is not one of this row’s swaps.`;
    if (extra) {
      const when =
        source(extra) < 0
          ? "it is the start"
          : `the row of ${rows[source(extra)].state} enqueued it`;
      return `${extra} was already visited: ${when}.`;
    }
    const missing = enqueued.find((state) => !given.includes(state));
    return missing
      ? `${missing} is new to the search, so it joins the queue.`
      : "Those are the boards, but they join once each, in the order of the swaps.";
  }

  // The board comes first, since the other cells follow from it.
  const fields: Field[] = [
    { name: "state", label: dequeued, type: "board", answer: row.state, explain: explainState },
    {
      name: "moves",
      label: moves,
      type: "number",
      answer: String(row.moves),
      explain: () =>
        `Moves count from the start, not down the table. The row of ${rows[from].state} enqueued this board, one move beyond its own ${rows[from].moves}.`,
    },
    {
      name: "blank",
      label: blank,
      type: "number",
      answer: String(row.blank),
      explain: explainNumber(
        [[row.blank + 1, "you began at 1, though indices count from 0"]],
        () => `Find the 0 in ${row.state}, and count the digits before it.`,
      ),
    },
    {
      name: "swaps",
      label: swaps,
      type: "boards",
      answer: candidates.join(" "),
      explain: (text) => explainSwaps(row, text === "none" ? [] : text.split(" "), order),
    },
    {
      name: "target",
      label: "Target found?",
      type: "yes-no",
      answer: isFound ? "yes" : "no",
      explain: () => `${isFound ? "One" : "None"} of the swaps is the target, ${target}.`,
    },
    {
      name: "enqueued",
      label: added,
      type: "boards",
      answer: enqueued.join(" ") || "none",
      explain: explainEnqueued,
    },
  ];
  return {
    start,
    goal,
    rows,
    fields,
    task: `BFS is looking for ${target}. Write the next row of its trace.${order ? ` The blank tries ${orderInWords(order)}.` : ""}`,
    working: `${row.state} has waited longest. Its blank swaps with cells ${listOf(cells)}, and ${isFound ? "the last swap gives the target" : "only the boards not seen before join the queue"}.`,
  };
}

function explainSwaps(
  { state, blank, candidates }: TraceRow,
  given: readonly string[],
  order?: string,
): string {
  const right = statesOf(candidates);
  const extra = given.find((one) => !right.includes(one));
  if (extra) {
    const cell = extra.indexOf("0");
    const changed = [...extra].filter((digit, index) => digit !== state[index]).length;
    if (changed !== 2 || cell === blank)
      return `${extra} is not ${state} with the blank and one tile swapped.`;
    return Math.abs(cell - blank) === 1
      ? "Cells 2 and 3 are side by side in the string, but at opposite ends of the board."
      : `${extra} swaps cells ${blank} and ${cell}, which do not touch.`;
  }
  const missing = candidates.find((one) => !given.includes(one.state));
  return missing
    ? `The swap with cell ${missing.cell} is missing.${missing.fate === "visited" ? " List it even though it gives a visited board." : ""}`
    : `Those are the boards, but list each once, ${order ? `in the order ${orderInWords(order)}` : "in the neighbor table’s order: up, left, right, down"}.`;
}
