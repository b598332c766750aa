import type { Board } from "../../solver/tiles/board";
import { blankLast } from "../../solver/tiles/goals";
import { InputError } from "../../solver/input-error";
import { boardsAlong, type Move } from "../../solver/tiles/moves";
import { readWrittenBoard } from "../../solver/tiles/notation/plain";
import { writeBoard } from "../../solver/tiles/notation/write";
import { cycleNotation } from "../../solver/tiles/permutation";
import { breadthFirst } from "../../solver/search/breadth-first";
import type { Problem } from "../../solver/search/problem";
import { finish } from "../../solver/search/search";
import type { Status } from "../../views/node-statuses";
import { MAX_ACTIONS } from "../../kit/scenes/history";
import type { Frame, BoardScene } from "../../kit/scenes/scene";

/** The small loop or the big one. */
export type Loop = "S" | "B";

/** Two round trips of the blank from its home on 2×3. */
export const LOOPS: Readonly<Record<Loop, readonly Move[]>> = {
  S: ["U", "L", "D", "R"],
  B: ["U", "L", "L", "D", "R", "R"],
};

const GOAL = blankLast({ rows: 2, columns: 3 });

function follow(state: string, loop: Loop): string {
  return writeBoard(boardsAlong(readWrittenBoard(state), LOOPS[loop]).at(-1) as Board);
}

function loopsFrom(start: string, isGoal: (state: string) => boolean): Problem<string, Loop> {
  return { start, isGoal, actions: () => ["B", "S"], result: follow };
}

/** Every board that the loops reach, in the rings that the big loop goes around. */
function orbitsOfGroup(): string[][] {
  const orbits: string[][] = [];
  for (const { state } of breadthFirst(loopsFrom(writeBoard(GOAL), () => false))) {
    if (orbits.some((orbit) => orbit.includes(state))) continue;
    const orbit = [state];
    for (let next = follow(state, "B"); next !== state; next = follow(next, "B")) orbit.push(next);
    orbits.push(orbit);
  }
  return orbits;
}

export interface GroupFrame extends Frame {
  readonly board: Board;
  readonly loop: Loop | undefined;
  statusOf(state: string): Status;
}

export interface GroupScene extends BoardScene<GroupFrame> {
  readonly orbits: readonly (readonly string[])[];
  /** More loops that, from a step, go on to every board not yet reached. */
  tourFrom(step: number): string;
}

export function groupScene(text: string): GroupScene {
  if (!/^[SB]*$/.test(text) || text.length > MAX_ACTIONS) {
    throw new InputError(
      `Loops are written S for small and B for big, up to ${MAX_ACTIONS} of them.`,
    );
  }
  const loops = [...text] as Loop[];
  const orbits = orbitsOfGroup();
  const size = orbits.flat().length;
  const states = [writeBoard(GOAL)];
  for (const loop of loops) states.push(follow(states[states.length - 1], loop));
  const reachedAt = (step: number): Set<string> => new Set(states.slice(0, step + 1));

  function tourFrom(step: number): string {
    const reached = reachedAt(step);
    let [tour, at] = ["", states[step]];
    for (;;) {
      const result = finish(breadthFirst(loopsFrom(at, (state) => !reached.has(state))));
      if (result.outcome !== "solved") return tour;
      tour += result.actions.join("");
      at = result.actions.reduce(follow, at);
      reached.add(at);
    }
  }

  function frame(step: number): GroupFrame {
    const [reached, board, loop] = [
      reachedAt(step),
      readWrittenBoard(states[step]),
      loops[step - 1],
    ];
    const name =
      states[step] === states[0] ? "the goal" : `${states[step]}, or ${cycleNotation(board, GOAL)}`;
    return {
      narration: loop
        ? `After that ${loop === "S" ? "small" : "big"} loop, the board is ${name}: ${reached.size} of ${size} reached.`
        : "Start at the goal, and send the blank around a loop.",
      board,
      loop,
      statusOf: (state) =>
        state === states[step] ? "current" : reached.has(state) ? "visited" : "unseen",
    };
  }

  const last = loops.length;
  return {
    start: GOAL,
    goal: GOAL,
    orbits,
    last,
    moments: [...new Set([0, 1, 2, 3, last])].filter((step) => step <= last),
    pace: (step) => 1.5 + step / 8,
    tourFrom,
    frame,
  };
}
