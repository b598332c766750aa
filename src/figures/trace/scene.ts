import { type Board } from "../../solver/tiles/board";
import { neighborTable, swapCells } from "../../solver/tiles/moves";
import { writeBoard, writeNested } from "../../solver/tiles/notation/write";
import { listOf, plural } from "../../solver/words";
import {
  type Candidate,
  type HandTrace,
  handTrace,
  type TraceRow,
} from "../../solver/tiles/hand-trace";
import { type Frame, milestones, type BoardScene } from "../../kit/scenes/scene";
import { executedLines, hasRun, type Line, type Progress } from "./executed-lines";

/** A row of the table, as far as it has been written. */
export interface WrittenRow {
  readonly moves: number;
  readonly state: string;
  readonly blank: number | undefined;
  readonly candidates: readonly string[];
  readonly checks: readonly boolean[];
  readonly enqueued: readonly string[];
  readonly isComplete: boolean;
}

export interface TraceFrame extends Frame {
  readonly line: Line;
  readonly board: Board;
  /** The tile that trades places with the blank. */
  readonly swappedTile: number | undefined;
  readonly variables: Readonly<Record<string, string | number | undefined>>;
  readonly queue: readonly { readonly state: string; readonly moves: number }[];
  readonly visited: readonly string[];
  readonly rows: readonly WrittenRow[];
  readonly answer: number | undefined;
}

export interface TraceScene extends BoardScene<TraceFrame> {
  readonly table: HandTrace;
  /** The step that dequeues each row's board. */
  readonly rowSteps: readonly number[];
}

/** How many rows the presenter steps through before it skips to the end. */
const ROWS_PRESENTED = 4;

export function traceScene(start: Board, goal: Board, by: "line" | "row"): TraceScene {
  const table = handTrace(start, goal);
  const steps = executedLines(table);
  const last = steps.length - 1;
  const stepsAt = (line: Line): number[] => [...steps.keys()].filter((s) => steps[s].line === line);
  const rowEnds = milestones(stepsAt("while"), last);
  const fullRows = table.rows.map((row) => writeRow(row));
  const arrivals = [
    { state: writeBoard(start), moves: 0 },
    ...fullRows.flatMap((row) => row.enqueued.map((state) => ({ state, moves: row.moves + 1 }))),
  ];

  function frame(step: number): TraceFrame {
    const progress = steps[step];
    const { line, dequeued } = progress;
    const row: TraceRow | undefined = table.rows[dequeued - 1];
    const tried: Candidate | undefined = row?.candidates[progress.candidate];
    const written = row && writeRow(row, progress);
    const isSwapped = row && tried && hasRun(progress, "swap");
    return {
      line,
      narration:
        by === "row" && line === "while" && written
          ? summarize(written, dequeued)
          : narrate(progress, start, goal, row, tried),
      board: isSwapped ? swapCells(row.board, row.blank, tried.cell) : (row?.board ?? start),
      swappedTile: tried && row.board.tiles[tried.cell],
      variables: {
        state: row?.state,
        moves: row?.moves,
        blank: written?.blank,
        cell: tried?.cell,
        candidate: hasRun(progress, "join") ? tried?.state : undefined,
      },
      queue: arrivals.slice(dequeued, progress.enqueued),
      visited: arrivals.slice(0, progress.marked).map(({ state }) => state),
      rows: written ? [...fullRows.slice(0, dequeued - 1), written] : [],
      answer: step === last ? table.answer : undefined,
    };
  }

  return {
    start,
    goal,
    table,
    path: table.path,
    last,
    rowSteps: stepsAt("dequeue"),
    moments: milestones([...rowEnds.slice(0, ROWS_PRESENTED + 2), ...rowEnds.slice(-2)], last),
    stops: by === "row" ? rowEnds : undefined,
    frame,
  };
}

function writeRow({ moves, state, blank, candidates }: TraceRow, progress?: Progress): WrittenRow {
  const past = (line: Line): readonly Candidate[] =>
    progress
      ? candidates.slice(0, Math.max(0, progress.candidate + Number(hasRun(progress, line))))
      : candidates;
  return {
    moves,
    state,
    blank: progress?.line === "dequeue" ? undefined : blank,
    candidates: past("join").map((candidate) => candidate.state),
    checks: past("test-target").map(({ fate }) => fate === "target"),
    enqueued: past("enqueue").flatMap(({ fate, state }) => (fate === "enqueued" ? state : [])),
    isComplete:
      !progress || progress.candidate === candidates.length || progress.line === "return-moves",
  };
}

function summarize({ state, candidates, enqueued }: WrittenRow, number: number): string {
  const result =
    enqueued.length === 0
      ? "none is new"
      : `${listOf(enqueued)} ${enqueued.length === 1 ? "is" : "are"} new`;
  return `Row ${number}: ${state} has ${candidates.length} candidates, none is the target, and ${result}.`;
}

function narrate(
  progress: Progress,
  start: Board,
  goal: Board,
  row: TraceRow | undefined,
  tried: Candidate | undefined,
): string {
  const [first, target] = [writeBoard(start), writeBoard(goal)];
  const waiting = progress.enqueued - progress.dequeued;
  const { state = "", moves = 0, blank = 0 } = row ?? {};
  const candidate = tried?.state;
  const sentences: Record<Line, string> = {
    call: `Call the function with the board ${writeNested(start)} and the target ${target}.`,
    flatten: `Flatten the rows into one string, ${first}.`,
    "test-start": `The start ${first === target ? "is already" : "is not"} the target, ${target}.`,
    "return-zero": "No move is needed, so the answer is 0.",
    "new-queue": `The queue begins with ${first} and its 0 moves.`,
    "new-visited": `The visited set begins with ${first}.`,
    while:
      waiting > 0
        ? `The queue holds ${plural(waiting, "board")}, so the loop goes on.`
        : "The queue is empty, so the loop ends.",
    dequeue: `Take ${state}, reached in ${plural(moves, "move")}, from the front of the queue.`,
    "find-blank": `The blank is at index ${blank} of ${state}.`,
    for: tried
      ? `The indices next to ${blank} are ${listOf(neighborTable(start)[blank])}: try ${tried.cell}.`
      : `Every cell next to ${blank} has been tried.`,
    copy: `Copy ${state} into a list, because a string cannot be changed.`,
    swap: `Swap the blank at index ${blank} with the tile at index ${tried?.cell}.`,
    join: `Join the list into the candidate, ${candidate}.`,
    "test-target": `${candidate} ${tried?.fate === "target" ? "is" : "is not"} the target.`,
    "return-moves": `The target is one move past ${state}, so the answer is ${moves} + 1 = ${moves + 1}.`,
    "test-visited":
      tried?.fate === "visited"
        ? `${candidate} is in the visited set already, so skip it.`
        : `${candidate} is not in the visited set.`,
    mark: `Mark ${candidate} as visited, so that it is never enqueued twice.`,
    enqueue: `Put ${candidate} at the back of the queue with ${plural(moves + 1, "move")}.`,
    "return-none": `None of the ${progress.dequeued} boards in reach was the target, so the answer is −1.`,
  };
  return sentences[progress.line];
}
