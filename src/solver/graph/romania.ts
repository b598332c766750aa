/**
 * The road map of Russell and Norvig's Artificial Intelligence: A Modern Approach, with their
 * straight-line distances to Bucharest. The order of the roads makes each city's neighbors alphabetical.
 */
export const ROMANIA: string = [
  "start: Arad; goal: Bucharest",
  "Arad -- Sibiu 140; Arad -- Timisoara 118; Arad -- Zerind 75",
  "Bucharest -- Fagaras 211; Bucharest -- Giurgiu 90; Bucharest -- Pitesti 101; Bucharest -- Urziceni 85",
  "Craiova -- Drobeta 120; Craiova -- Pitesti 138; Craiova -- Rimnicu Vilcea 146",
  "Drobeta -- Mehadia 75; Eforie -- Hirsova 86; Fagaras -- Sibiu 99; Hirsova -- Urziceni 98",
  "Iasi -- Neamt 87; Iasi -- Vaslui 92; Lugoj -- Mehadia 70; Lugoj -- Timisoara 111",
  "Oradea -- Sibiu 151; Oradea -- Zerind 71; Pitesti -- Rimnicu Vilcea 97",
  "Rimnicu Vilcea -- Sibiu 80; Urziceni -- Vaslui 142",
  ...(
    [
      ["Arad", 366, 0, 26],
      ["Bucharest", 0, 66, 70],
      ["Craiova", 160, 35, 84],
      ["Drobeta", 242, 14, 81],
      ["Eforie", 161, 100, 82],
      ["Fagaras", 176, 47, 36],
      ["Giurgiu", 77, 61, 88],
      ["Hirsova", 151, 95, 63],
      ["Iasi", 226, 82, 21],
      ["Lugoj", 244, 15, 56],
      ["Mehadia", 241, 15, 68],
      ["Neamt", 234, 67, 12],
      ["Oradea", 380, 11, 0],
      ["Pitesti", 100, 52, 56],
      ["Rimnicu Vilcea", 193, 32, 49],
      ["Sibiu", 253, 25, 34],
      ["Timisoara", 329, 0, 46],
      ["Urziceni", 80, 79, 62],
      ["Vaslui", 199, 89, 38],
      ["Zerind", 374, 4, 13],
    ] as const
  ).map(([city, h, x, y]) => `h(${city}) = ${h}; at(${city}) = ${x}, ${y}`),
].join("; ");
