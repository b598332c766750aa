import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium";
import type { Board } from "../src/solver/tiles/board";
import { writeBoard } from "../src/solver/tiles/notation/write";
import { formatNumber } from "../src/solver/words";
import { milliseconds, quantile } from "./measure";
import type { Round } from "./round";
import { bundleRound, inFreshThread } from "./round-bundle";

const ROUNDS = 15;

interface Contestant {
  readonly inNode: () => Promise<Round>;
  readonly inChromium: () => Promise<Round>;
  /** Times `tilegraph solve`, with one argument and a standard input. */
  readonly cold: (argument: string, input?: string) => number;
}

async function contestantAt(
  root: string,
  browser: Browser,
  boards: readonly Board[],
  goal: Board,
): Promise<Contestant> {
  const content = await bundleRound(root);
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  const command = [join(root, "lib/cli.js"), "solve", "--json", "--goal", writeBoard(goal)];
  return {
    inNode: inFreshThread(content, boards, goal),
    inChromium: () => page.evaluate(`bench.round(...${JSON.stringify([boards, goal])})`),
    cold: (argument, input) =>
      milliseconds(() =>
        execFileSync(process.execPath, [...command, argument], { input, maxBuffer: Infinity }),
      ),
  };
}

/** Takes turns with `baseline`, which is another checkout, built. */
export async function compareFifteen(
  boards: readonly Board[],
  goal: Board,
  baseline: string,
): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  try {
    const both = await Promise.all(
      [".", baseline].map((root) => contestantAt(root, browser, boards, goal)),
    );
    // The first rounds build the tables.
    const [ours, theirs] = [await both[0].inNode(), await both[1].inNode()];
    assert.deepEqual(ours.lengths, theirs.lengths, "The baseline’s lengths differ from ours.");
    for (const { inChromium } of both) assert.deepEqual((await inChromium()).lengths, ours.lengths);

    const texts = boards.map(writeBoard);
    const tasks: Record<string, (one: Contestant, turn: number) => number | Promise<number>> = {
      [`search, Node ${process.versions.node}`]: async (one) => (await one.inNode()).time,
      [`search, Chromium ${browser.version()}`]: async (one) => (await one.inChromium()).time,
      "cold start, all boards": ({ cold }) => cold("-", texts.join("\n")),
      "cold start, one board": ({ cold }, turn) => cold(texts[turn % texts.length]),
      "the same, from standard input": ({ cold }, turn) => cold("-", texts[turn % texts.length]),
    };
    const table: Record<string, object> = {};
    for (const [name, task] of Object.entries(tasks)) {
      const turns: number[][] = [];
      for (let turn = 0; turn < ROUNDS; turn++)
        turns.push([await task(both[0], turn), await task(both[1], turn)]);
      const median = (of: (turn: number[]) => number): number =>
        +quantile(turns.map(of), 0.5).toFixed(2);
      table[name] = {
        seconds: median(([time]) => time / 1000),
        baseline: median(([, time]) => time / 1000),
        speed: `${median(([time, other]) => other / time)}×`,
      };
    }
    console.log(
      `${boards.length} boards, ${formatNumber(ours.generated)} generated, and ${formatNumber(theirs.generated)} by the baseline (median of ${ROUNDS} turns)`,
    );
    console.table(table);
  } finally {
    await browser.close();
  }
}
