import { once } from "node:events";
import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import type { Board } from "../src/solver/tiles/board";
import type { Round } from "./round";

/** A checkout's `round` and its solver, as a script that defines `bench.round`. */
export async function bundleRound(root: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [resolve(root, "bench/round.ts")],
    bundle: true,
    minify: true,
    globalName: "bench",
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Runs a bundle's rounds in a thread of their own, as `tilegraph solve` does. This thread has handed
 * a buffer to the TypeScript loader, and after that V8 checks every access to a typed array.
 */
export function inFreshThread(
  bundle: string,
  boards: readonly Board[],
  goal: Board,
): () => Promise<Round> {
  const serve = `const { parentPort } = require("node:worker_threads");
    parentPort.on("message", (given) => parentPort.postMessage(bench.round(...given)));`;
  const worker = new Worker(`${bundle};${serve}`, { eval: true, execArgv: [] });
  return async () => {
    worker.ref();
    worker.postMessage([boards, goal]);
    const [round] = await once(worker, "message");
    worker.unref();
    return round as Round;
  };
}
