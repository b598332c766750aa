import { askNow } from "../../kit/jobs/job";
import {
  checkPainting,
  LETTERS,
  SHARED,
  tilesOf,
  UNGROUPED,
  type PatternsScene,
  patternsScene,
  studyPainting,
} from "./scene";
import { BLANK } from "../../solver/tiles/board";
import { randomSolvableBoard } from "../../solver/tiles/random";
import { formatNumber } from "../../solver/words";
import { type Bar, barListView } from "../../views/bar-list";
import { boardView } from "../../views/board";
import { fill, part } from "../../views/dom";
import { groupRowsView } from "./group-rows";
import { CellCursor } from "../../kit/controls/cell-cursor";
import type { Definition, Figure, Mounted, Shown } from "../../kit/definition";
import { only, readPuzzle } from "../../kit/params";
import { NINE_CELL_PRESETS } from "../../kit/controls/presets";
import worker from "./job-worker.ts?entry-url";

const PAINTING = { worker, run: studyPainting };

/** A larger group's table takes long enough to need a worker. */
const QUICK_GROUP = 5;

const KEYS: Readonly<Record<string, string>> = {
  tables:
    "A bar counts the entries that need so many moves. Once filled, this board’s bar has a thick outline.",
  entries: "A few of the entries: each is a pattern, and its fewest moves.",
  solution: "A square is a move. A bracket is the least that the group can need.",
};

export const figure: Definition<PatternsScene> = {
  title: "Paint a pattern database",
  summary: "Group the tiles, watch the tables fill, and see what the estimate saves.",
  defaults: { board: "867254301", goal: "", groups: "aaaabbbb", step: "last" },
  choices: {
    show: ["tables", "entries", "solution"],
    brush: ["a", "b", "c", "both", "none"],
    others: ["numbered", "blank"],
  },
  presets: NINE_CELL_PRESETS,
  random: randomSolvableBoard,
  scene(params, ask) {
    const { start, goal } = readPuzzle(params, only("3×3"));
    const { groups } = params;
    checkPainting(start, goal, groups);
    const isQuick = LETTERS.every((letter) => tilesOf(groups, letter).length <= QUICK_GROUP);
    const painting = (isQuick ? askNow : ask)(PAINTING, start, goal, groups);
    return patternsScene(
      start,
      goal,
      painting,
      params.show !== "solution",
      params.others !== "blank",
    );
  },
  mount,
};

function mount(root: HTMLElement): Mounted<PatternsScene> {
  const [easel, board] = [boardView(part(root, "paint"), "Goal"), boardView(part(root, "board"))];
  const rows = groupRowsView(part(root, "rows"), { width: 600, height: 400 });
  const estimates = barListView(
    part(root, "estimates"),
    { width: 270, height: 130 },
    "Estimates, and the true distance",
  );
  const work = barListView(
    part(root, "work"),
    { width: 270, height: 90 },
    "Boards that IDA* expands",
  );
  let cursor: CellCursor | undefined;

  function draw({
    scene: { goal, painting, path = [] },
    frame,
    params,
  }: Shown<PatternsScene>): void {
    const letterOf = (tile: number): string | undefined =>
      params.groups[tile - 1]?.replace(UNGROUPED, "") || undefined;
    const paint = {
      markOf: letterOf,
      noteOf: (tile: number) => letterOf(tile)?.replace(SHARED, "ab").toUpperCase(),
    };
    easel({ board: goal, ...paint, cursor: cursor?.cell });
    board({ board: frame.board, ...paint });
    const showsTables = params.show !== "solution";
    const parts = painting?.parts ?? [];
    const moves = path.slice(1).map((next, made) => next.tiles[path[made].tiles.indexOf(BLANK)]);
    const listed = parts.filter(({ letter }) => params.others !== "blank" || letter !== UNGROUPED);
    rows({
      parts: listed,
      depth: showsTables ? frame.depth : undefined,
      showsSamples: params.show === "entries",
      moved: frame.moved,
      moves,
    });
    fill(root, {
      key: KEYS[params.show],
    });

    const isKnown = parts.every(
      ({ histogram, value }) => histogram.length === 0 || value <= frame.depth,
    );
    const bar = (label: string, value: number, kind: string, isOwn?: boolean): Bar =>
      isOwn && !isKnown
        ? { label, value: 0, text: "?", kind, isStrong: true }
        : { label, value, text: formatNumber(value), kind, isStrong: isOwn };
    const sum = parts.reduce((total, { value }) => total + value, 0);
    estimates(
      painting
        ? [
            bar("Manhattan distance", painting.manhattan, "manhattan"),
            bar("Your estimate", sum, "bfs", true),
            bar("True distance", moves.length, "path"),
          ]
        : [],
      Math.max(1, moves.length, isKnown ? sum : 0),
    );
    work(
      painting
        ? [
            bar("IDA* expands, with Manhattan", painting.manhattanExpanded, "manhattan"),
            bar("With your estimate", painting.expanded, "bfs", true),
          ]
        : [],
      Math.max(1, painting?.expanded ?? 0, painting?.manhattanExpanded ?? 0),
    );
  }

  function wire(live: Figure<PatternsScene>): void {
    function paint(tile: number): void {
      if (tile === BLANK) return;
      const { brush, groups } = live.params;
      const letters = [...groups];
      const mark = brush === "both" ? SHARED : brush;
      letters[tile - 1] = brush === "none" ? UNGROUPED : mark;
      live.set({ groups: letters.join(""), step: "last" });
    }
    const host = part(root, "paint");
    cursor = new CellCursor(host, {
      board: () => live.scene.goal,
      isActive: () => true,
      choose: (cell) => paint(live.scene.goal.tiles[cell]),
      redraw: () => live.redraw(),
    });
    host.addEventListener("click", ({ target }) =>
      paint(Number((target as Element).closest("[data-tile]")?.getAttribute("data-tile") ?? BLANK)),
    );
  }

  return { draw, wire };
}
