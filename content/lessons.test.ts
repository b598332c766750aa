// What must hold of the built lessons, and needs no browser.
import { readdirSync, readFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { parse } from "yaml";

const pageOf = (path) => parseHTML(readFileSync(`dist/${path}/index.html`, "utf8")).document;
const lessons = readdirSync("dist/lessons").map((name) => pageOf(`lessons/${name}`));

/** Figures that links in the wild may name: a lesson's ids, each with its figure if that differs. */
const LINKED = {
  puzzle: "slide string:cells table:cells rings:walk islands:walk",
  bfs: "tree sweep:bfs exercise layers:bfs dry:bfs",
  trace: "one-move:trace example:trace dry:trace exercise",
  parity: "pairs:parity odd-width:parity even-width:parity exercise islands:walk",
  heuristics: `race estimates:estimate open-list:race next:exercise conflict:estimate value:exercise
    accuracy effort eight:race heuristic`,
  strategies: `deep:lab deepening:lab both-ends:lab weights:lab falling:lab rising:lab tradeoff
    conventions:lab`,
  fifteen: "wall:lab fill:patterns add:patterns paint:patterns sprint",
  permutations: `arrows:cycles split:cycles checkerboard:cycles choose:three-cycle solve:three-cycle
    group fourteen:cycles`,
  "by-hand": "whole:by-hand walk:by-hand pair:by-hand snag:by-hand columns:by-hand long:by-hand",
  pitfalls: `wrap:pitfall solved-start:pitfall no-answer:pitfall shared:pitfall no-visited:pitfall
    array-keys:pitfall late-mark:pitfall rebuild:pitfall odd-rule:pitfall blank-counts:pitfall
    by-pairs:pitfall`,
  interview: "lock",
};

test.each(Object.entries(LINKED))("links to the figures of %s still lead to them", (name, ids) => {
  const page = pageOf(`lessons/${name}`);
  for (const [id, figure = id] of ids.split(/\s+/).map((pair) => pair.split(":"))) {
    const targets = [...page.querySelectorAll(`[id="${id}"]`)].map(
      (one) => one.dataset.figure ?? /figures\/([\w-]+)/.exec(one.getAttribute("href"))?.[1],
    );
    expect.soft(targets, id).toEqual([figure]);
  }
});

const questions = lessons
  .flatMap((page) => [...page.querySelectorAll("form.question:not(.guess)")])
  .map((question) => {
    const answers = [...question.querySelectorAll(".answer")];
    return {
      ask: question.querySelector("legend").textContent,
      lengths: answers.map((answer) => answer.querySelector("label").textContent.trim().length),
      rights: answers.flatMap((answer, place) => (answer.hasAttribute("data-right") ? place : [])),
      reasons: answers.map((answer) => answer.querySelector(".reason").textContent.trim()),
    };
  });

test("every question has a right answer, and every answer a reason", () => {
  expect(questions.length).toBeGreaterThan(40);
  for (const { ask, rights, reasons } of questions) {
    expect.soft(rights.length, ask).toBeGreaterThan(0);
    for (const reason of reasons) expect.soft(reason, ask).toMatch(/^(Right|Not so)\.\s+\S/);
  }
});

const onlyOne = (lengths, length) =>
  lengths.indexOf(length) === lengths.lastIndexOf(length) ? lengths.indexOf(length) : undefined;

test.each(
  Object.entries({
    first: () => 0,
    second: () => 1,
    last: (lengths) => lengths.length - 1,
    longest: (lengths) => onlyOne(lengths, Math.max(...lengths)),
    shortest: (lengths) => onlyOne(lengths, Math.min(...lengths)),
  }),
)("always choosing the %s answer does about as well as chance", (_, choose) => {
  let [score, chance] = [0, 0];
  const fitting = questions.filter(({ lengths }) => choose(lengths) !== undefined);
  for (const { lengths, rights } of fitting) {
    score += Number(rights.includes(choose(lengths))) / fitting.length;
    chance += rights.length / lengths.length / fitting.length;
  }
  expect(Math.abs(score - chance), `${score} against ${chance}`).toBeLessThan(0.1);
});

test("each term is defined once, and no earlier lesson leans on it", () => {
  const { parts } = parse(readFileSync("content/course.yaml", "utf8"));
  const glossary = parse(readFileSync("content/glossary.yaml", "utf8"));
  const defined = new Set();
  for (const name of parts.flatMap((part) => part.lessons)) {
    for (const term of pageOf(`lessons/${name}`).querySelectorAll(".explained")) {
      const id = term.querySelector("a").getAttribute("href").split("#")[1];
      if (term.querySelector("strong")) {
        expect.soft(name, id).toBe(glossary[id].lesson);
        defined.add(id);
      } else expect.soft(defined.has(id), `${id} in ${name}`).toBe(true);
    }
  }
  expect(defined.size).toBeGreaterThan(50);
});
