import { select } from "d3-selection";
import type { Row } from "./scene";

/** The body of the trace table: a row for each board taken. */
export function traceTableView(body: Element): (rows: readonly Row[]) => void {
  body.replaceChildren();
  return (rows) => {
    select(body)
      .selectChildren<HTMLTableRowElement, Row>("tr")
      // A scene makes each row once, so a row that is still the same object needs no writing.
      .filter((row, index) => row !== rows[index])
      .remove();
    select(body)
      .selectChildren<HTMLTableRowElement, Row>("tr")
      .data(rows)
      .enter()
      .append("tr")
      .attr("data-name", (_, index) => `row-${index + 1}`)
      .each(function ({ taken, added, replaced }, index) {
        const tr = select(this);
        tr.append("th")
          .attr("scope", "row")
          .text(index + 1);
        tr.append("td").append("code").text(taken.key);
        for (const value of [taken.g, taken.h, taken.g + taken.h]) tr.append("td").text(value);
        const cell = tr.append("td");
        if (added.length === 0) cell.text(taken.fate === "goal" ? "This is the goal." : "nothing");
        for (const { key, f } of added) {
          const chip = cell.append("span").datum({ key, index }).attr("data-name", key);
          chip.append("code").text(key);
          const old = replaced.find((entry) => entry.key === key);
          if (old) chip.append("del").text(old.f);
          chip.append("b").text(f);
        }
      });
    const takenAt = new Map(rows.map(({ taken }, index) => [taken.key, index]));
    select(body)
      .selectAll<HTMLElement, { key: string; index: number }>("span")
      .classed("taken", ({ key, index }) => (takenAt.get(key) ?? -1) > index);
  };
}
