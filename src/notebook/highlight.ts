import { codeToHtml } from "shiki";
import { CODE_THEMES } from "./code-themes";
import { indentOf } from "./indent";
import { listing } from "./listings";

/** A listing as HTML. A line that matches one of `names` carries that name in `data-line`. */
export function highlight(
  file: string,
  names: Readonly<Record<string, RegExp>> = {},
): Promise<string> {
  return highlightCode(listing(file), file.endsWith(".py") ? "python" : "typescript", names);
}

export function highlightCode(
  code: string,
  lang: "python" | "typescript",
  names: Readonly<Record<string, RegExp>> = {},
): Promise<string> {
  const lines = code.split("\n");
  return codeToHtml(code, {
    lang,
    themes: CODE_THEMES,
    defaultColor: false,
    transformers: [
      {
        line(node, number) {
          const text = lines[number - 1];
          node.properties["data-line"] = Object.keys(names).find((name) => names[name].test(text));
          node.properties.style = `--indent:${indentOf(text)}`;
        },
      },
    ],
  });
}
