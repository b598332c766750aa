import { existsSync } from "node:fs";
import { parseArgs } from "node:util";

const text = { type: "string" } as const;

try {
  const { values, positionals } = parseArgs({
    options: { goal: text, peer: text, limit: text, baseline: text },
    allowPositionals: true,
  });
  // Each benchmark loads when it runs, so that none counts the memory of another's libraries.
  const benchmarks: Readonly<Record<string, () => Promise<void>>> = {
    search: async () => (await import("./search")).benchSearch(),
    astar: async () => (await import("./a-star")).benchAStar(),
    scale: async () => (await import("./scale")).benchScale(),
    maze: async () => (await import("./maze")).benchMaze(),
    fifteen: async () => (await import("./fifteen")).benchFifteen({ file, ...values }),
    "twenty-four": async () => (await import("./twenty-four")).benchTwentyFour({ file, ...values }),
    "by-hand": async () => (await import("./by-hand")).benchByHand(),
    reading: async () => (await import("./reading")).benchReading(),
    "first-visit": async () => (await import("./first-visit")).benchFirstVisit(values.baseline),
    scrub: async () => (await import("./scrub")).benchScrubbing(),
    replay: async () => (await import("./replay")).benchReplay(),
  };
  const named = positionals.filter((name) => Object.hasOwn(benchmarks, name));
  const [file, ...extra] = positionals.filter((name) => !named.includes(name));
  if (extra.length > 0 || (file && !existsSync(file)))
    throw new Error(`Give one file of boards, or any of: ${Object.keys(benchmarks).join(", ")}.`);
  const usual = file || values.peer ? ["fifteen"] : Object.keys(benchmarks);
  for (const name of named.length > 0 ? named : usual) await benchmarks[name]();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}
