import { ALGORITHMS } from "../../../solver/search/algorithms";
import type { Instance, Vocabulary } from "../../../solver/search/kind";
import {
  caveatOf,
  hasClosedSet,
  isTwoSided,
  labelOf,
  provedBound,
  scoreOf,
} from "../../../solver/search/method/describe";
import type { Method } from "../../../solver/search/method/method";
import { BEATS, type Ending, type Sample, type TreeRecord } from "../../../solver/search/trace";
import { capitalized, formatAmount, formatNumber, listOf, plural } from "../../../solver/words";
import type { Moment } from "./moment";

function describeNode({ vocabulary, glyph }: Instance, method: Method, node: TreeRecord): string {
  const { score, level } = ALGORITHMS[method.algorithm];
  const { isWord, key } = glyph(node.state);
  const name = isWord ? key : `a ${vocabulary.nouns.state}`;
  return score || level.is === "score"
    ? `${name} with ${score ?? "g"} = ${formatAmount(scoreOf(method, node))}`
    : `${name} at depth ${formatNumber(node.depth)}`;
}

/** Such as "5 moves", or "4 steps at a cost of 418". */
function describeSolution({ nouns, costs }: Vocabulary, length: number, cost: number): string {
  const steps = plural(length, nouns.action);
  return costs ? `${steps} at a cost of ${formatAmount(cost)}` : steps;
}

function fates({ children, time }: Moment, method: Method): string {
  const count = (test: (child: TreeRecord) => boolean): number => children.filter(test).length;
  const dropped = (fate: TreeRecord["fate"]): number =>
    count((child) => child.enqueuedAt !== time && child.fate === fate);
  const clauses: [number, string, string][] = [
    [count((child) => child.enqueuedAt === time), "joins the frontier", "join the frontier"],
    [dropped("duplicate"), "is a duplicate", "are duplicates"],
    [dropped("bound"), "is cut off", "are cut off"],
  ];
  const said = clauses.flatMap(([size, one, many]) =>
    size ? `${size} ${size === 1 ? one : many}` : [],
  );
  const found = isTwoSided(method) ? "1 meets the other side" : "1 is the goal";
  const isFound = children.some(
    (child) => child.enqueuedAt !== time && (child.fate ?? "goal") === "goal",
  );
  return listOf(isFound ? [...said.filter((text) => !/^0/.test(text)), found] : said);
}

function news(kind: Vocabulary, { pass, skipped, time }: Moment, method: Method): string {
  const taken = BEATS * Math.ceil(time / BEATS) - 2;
  const goal = skipped.find((record) => record.fate === "goal");
  if (goal)
    return `A solution of ${describeSolution(kind, goal.depth, goal.g)} is the best so far. `;
  if (pass?.beganAt === taken) {
    const name = method.heuristic ? "bound" : "depth limit";
    return `Pass ${pass.number} starts over, with the ${name} raised to ${formatAmount(pass.bound)}. `;
  }
  return "";
}

export function narrateMoment(
  instance: Instance,
  moment: Moment,
  nodes: readonly TreeRecord[],
  method: Method,
  isByLine: boolean,
): string {
  const kind = instance.vocabulary;
  const label = labelOf(kind, method);
  const { time, current, children } = moment;
  if (current === undefined) {
    return isTwoSided(method)
      ? `${label} begins with two frontiers: the start and the goal.`
      : `${label} begins with only the start in its frontier.`;
  }
  const side = isTwoSided(method) ? ` from the ${nodes[current].root ? "goal" : "start"}` : "";
  const node = describeNode(instance, method, nodes[current]) + side;
  const made = plural(children.length, "neighbor");
  if (!isByLine && children.length === 0)
    return `${news(kind, moment, method)}${label} expands ${node}, which has no neighbors.`;
  if (!isByLine)
    return `${news(kind, moment, method)}${label} expands ${node}. Of ${made}, ${fates(moment, method)}.`;
  if (time % BEATS === 1)
    return `${news(kind, moment, method)}${label} takes ${node} from the frontier.`;
  return time % BEATS === 2 || children.length === 0
    ? `It generates ${made}.`
    : `Of the ${made}, ${fates(moment, method)}.`;
}

export function narrateSample(
  kind: Vocabulary,
  { expanded, waiting, level }: Sample,
  method: Method,
): string {
  const progress =
    level === null
      ? ""
      : ` ${capital(ALGORITHMS[method.algorithm].level.name)}: ${formatAmount(level)}.`;
  return `${labelOf(kind, method)} has expanded ${plural(expanded, kind.nouns.state)}, with ${formatNumber(waiting)} in the frontier.${progress}`;
}

const capital = (text: string): string => (/^. /.test(text) ? `The ${text}` : capitalized(text));

export function narrateEnding(
  { vocabulary: kind, impossibility, isVast }: Instance,
  ending: Ending,
  method: Method,
): string {
  const { outcome, halt, path, cost = 0, expanded, waiting } = ending;
  const { isLean, frontier } = ALGORITHMS[method.algorithm];
  const noun = kind.nouns.state;
  const length = path && describeSolution(kind, path.length - 1, cost);
  const [better, least] = [
    kind.costs ? "cheaper" : "shorter",
    provedBound(kind, method, ending.lowerBound),
  ];
  const label = labelOf(kind, method);
  const work = plural(expanded, kind.nouns.state);
  const promises = caveatOf(kind, method) === undefined;
  if (outcome === "unsolvable") return `${label} runs dry after ${work}: there is no solution.`;
  if (outcome === "solved") {
    const claim = promises
      ? `No solution is ${better}`
      : `It cannot promise that none is ${better}`;
    // Branch and bound goes on past its best solution, to rule out a better one.
    const when = method.algorithm === "branch-and-bound" ? ", and ends after" : " after";
    return `${label} finds ${length}${when} expanding ${work}. ${claim}.`;
  }
  if (halt === "depth")
    return `${label} ends after ${work}, with no solution found within its depth.`;
  const stop =
    halt === "stopped"
      ? `was canceled after ${work}`
      : `is cut short after ${work}, the most that this run may expand`;
  if (impossibility)
    return `${label} ${stop}. ${impossibility} there is no solution, but it cannot see that.`;
  const known = [
    length && `Its best so far is ${length}.`,
    least > 0 &&
      (kind.costs
        ? `A solution costs at least ${formatAmount(least)}.`
        : `A solution needs at least ${plural(least, kind.nouns.action)}.`),
  ].filter(Boolean);
  const why =
    halt === "stopped"
      ? ""
      : isLean
        ? `: it forgets ${noun}s, and so meets them again and again`
        : isVast && (frontier === "queue" || frontier === "two queues")
          ? `: each layer is larger than the last, and ${formatNumber(waiting)} more ${noun}s already wait in memory`
          : hasClosedSet(method)
            ? `: it must keep every ${noun}, and ${formatNumber(waiting)} more already wait`
            : "";
  return [`${label} ${stop}${why}.`, ...known].join(" ");
}

/** One sentence for runs of the same search that find the same solution with different work. */
export function narrateSpread(
  kind: Vocabulary,
  runs: readonly { method: Method; ending: Ending | undefined }[],
): string | undefined {
  const results = runs.map(({ method, ending }) =>
    ending?.outcome === "solved" && ending.path
      ? `${labelOf(kind, method)} finds ${describeSolution(kind, ending.path.length - 1, ending.cost ?? 0)}`
      : undefined,
  );
  const counts = runs.map(({ ending }) => ending?.expanded ?? 0);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  if (!results[0] || new Set(results).size > 1 || least === most) return undefined;
  return `${results[0]} each time, but expands from ${formatNumber(least)} to ${plural(most, kind.nouns.state)}.`;
}
