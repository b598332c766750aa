/** How many characters a line of code is indented by. */
export const indentOf = (line: string): number => line.length - line.trimStart().length;
