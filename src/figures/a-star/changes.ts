/** The changes that turn the BFS listing into the A* listing. Each finds its lines in both. */
export const CHANGES = {
  entry: /arrival|def entry/,
  queue: /deque\(|queue\.|entry\(|heappop\(/,
  goal: /== target|return (0|moves)/,
  shorter: /visited|best|continue/,
} as const;
