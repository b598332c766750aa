a-star:
  term: A*
  also: [A star]
  definition: A search that always expands the waiting board with the least f = g + h.
  lesson: heuristics

action:
  term: action
  definition: One thing that can be done in a state. Here it is a move.
  lesson: puzzle

admissible:
  term: admissible
  definition: "Of a heuristic: never more than the true number of moves left, or than their cost."
  lesson: heuristics

alternating-group:
  term: alternating group
  definition: The group of all the even permutations of some pieces.
  lesson: permutations

blank:
  term: blank
  definition: The empty cell, written 0. A move is named by the way that it travels.
  lesson: puzzle

board:
  term: board
  definition: One arrangement of all the tiles.
  lesson: puzzle

branching-factor:
  term: branching factor
  definition: The number of successors that a state has, written b.
  lesson: bfs

bfs:
  term: breadth-first search
  also: [BFS]
  definition: A search that expands boards in the order that it found them, and so layer by layer.
  lesson: bfs

closed-list:
  term: closed list
  definition: The boards that A* has expanded.
  lesson: heuristics

consistent:
  term: consistent
  definition: "Of a heuristic: a step never lowers it by more than the step costs, which in the puzzle is 1."
  lesson: optimality

uniform-cost-search:
  term: uniform-cost search
  also: [Dijkstra’s algorithm]
  definition: A search that always expands the waiting node with the least g, the cost of its path so far.
  lesson: costs

weighted-graph:
  term: weighted graph
  definition: A graph in which each edge has a cost.
  lesson: costs

cost:
  term: cost
  definition: What an action takes, such as one move or some miles. A path costs the sum of its actions.
  lesson: puzzle

cycle:
  term: cycle
  definition: Pieces that each belong where the next one stands, the last where the first does.
  lesson: permutations

cycle-notation:
  term: cycle notation
  definition: A permutation written as its cycles, such as (1 2 3)(7 8).
  lesson: permutations

depth:
  term: depth
  definition: The moves on the path by which a search reached a board. In BFS, these are the fewest possible.
  lesson: bfs

dequeue:
  term: dequeue
  definition: To take the board at the front of the queue.
  lesson: bfs

h-star:
  term: h*
  definition: The true number of moves from a board to the goal, which a heuristic estimates.
  lesson: optimality

optimal:
  term: optimal
  definition: A search is optimal if the solution that it returns is always a cheapest one. Where every move costs 1, that is a shortest one.
  lesson: optimality

relaxed-problem:
  term: relaxed problem
  definition: A problem with a rule taken away. Its exact answer is an admissible heuristic for the real one.
  lesson: optimality

dominates:
  term: dominates
  definition: One heuristic dominates another if it is at least as high on every board.
  lesson: optimality

edge:
  term: edge
  definition: A line of a graph. Here it joins two boards that are one move apart.
  lesson: puzzle

enqueue:
  term: enqueue
  definition: To add a board at the back of the queue.
  lesson: bfs

expand:
  term: expand
  also: [expanded]
  definition: To take a board from the frontier and make all its neighbors.
  lesson: bfs

flatten:
  term: flatten
  definition: To write a board row by row as one string.
  lesson: puzzle

frontier:
  term: frontier
  definition: The boards that a search has found but not yet expanded.
  lesson: bfs

graph:
  term: graph
  definition: Things, called nodes, and the links between them, called edges.
  lesson: puzzle

group:
  term: group
  definition: A set of actions where any two in a row make another action of the set, and each can be undone.
  lesson: permutations

hand-trace:
  term: hand trace
  definition: A table of a search, with one row for each board that leaves the queue.
  lesson: trace

heuristic:
  term: heuristic
  definition: A quick estimate, written h, of the moves or the cost from a board to the goal. It is never negative.
  lesson: heuristics

home:
  term: home
  definition: The cell where a tile stands in the goal.
  lesson: heuristics

invariant:
  term: invariant
  definition: Something that stays true at every step, such as a fact about a board that no move can change.
  lesson: bfs

inversion:
  term: inversion
  definition: A pair of tiles where the larger comes first in reading order.
  lesson: parity

island:
  term: island
  definition: "A connected component: boards that can all reach one another, and no others."
  lesson: puzzle

layer:
  term: layer
  definition: All the boards of one depth.
  lesson: bfs

linear-conflict:
  term: linear conflict
  definition: Manhattan distance, plus 2 for each tile that must leave its home row or column to let others by.
  lesson: optimality

manhattan-distance:
  term: Manhattan distance
  definition: The steps up, down, left and right that would take each tile home, added up. The blank does not count.
  lesson: heuristics

misplaced-tiles:
  term: misplaced tiles
  definition: The number of tiles that are not at home. The blank does not count.
  lesson: heuristics

neighbor-table:
  term: neighbor table
  definition: For each cell, the cells that touch it.
  lesson: puzzle

node:
  term: node
  definition: A point of a graph. Here it is one whole board.
  lesson: puzzle

open-list:
  term: open list
  definition: The frontier of A*, in order of f.
  lesson: heuristics

parent:
  term: parent
  definition: The board that was being expanded when this one was found.
  lesson: bfs

parity:
  term: parity
  definition: Whether a number is even or odd.
  lesson: parity

path:
  term: path
  definition: A chain of edges from one node to another.
  lesson: puzzle

permutation:
  term: permutation
  definition: A rearrangement of pieces.
  lesson: permutations

priority-queue:
  term: priority queue
  definition: A collection that always hands out its least item first, however late that item came.
  lesson: heuristics

queue:
  term: queue
  definition: A list where items join at the back and leave from the front.
  lesson: bfs

reading-order:
  term: reading order
  definition: Row by row from the top, and left to right within a row.
  lesson: parity

reopen:
  term: reopen
  definition: To put an expanded board back in the open list, because a shorter way to it has turned up.
  lesson: optimality

search-problem:
  term: search problem
  definition: A start state, the actions and their successors, a goal test, and a cost for each action.
  lesson: puzzle

state:
  term: state
  definition: All that one needs to know to go on from here. In the puzzle it is one board.
  lesson: puzzle

state-space:
  term: state space
  definition: All the states of a problem. They are the nodes of its graph.
  lesson: puzzle

successor:
  term: successor
  also: [neighbor]
  definition: A state that one action leads to. We also call it a neighbor.
  lesson: puzzle

sign:
  term: sign
  definition: Whether a permutation takes an even or an odd number of swaps. Textbooks write +1 or −1.
  lesson: permutations

taxicab-distance:
  term: taxicab distance
  definition: Another name for the Manhattan distance from one cell to another.
  lesson: heuristics

three-cycle:
  term: 3-cycle
  definition: A permutation in which three pieces trade places. It equals two swaps.
  lesson: permutations

two-cycle:
  term: 2-cycle
  also: [transposition]
  definition: A swap of two pieces. Every move is one, of a tile and the blank.
  lesson: permutations

visited-set:
  term: visited set
  also: [reached set]
  definition: Every board that has ever joined the queue. It keeps a search from repeating itself.
  lesson: bfs

dfs:
  term: depth-first search
  also: [DFS]
  definition: A search that expands the newest board first, and so follows one line of moves as far as it can.
  lesson: bfs

stack:
  term: stack
  definition: A list that gives back its newest entry first.
  lesson: bfs

uninformed:
  term: uninformed
  definition: "Of a search: using no estimate of the moves that are left."
  lesson: depth-first

search-tree:
  term: search tree
  definition: All the paths from the start, as a tree. A board appears in it once for each way to it.
  lesson: depth-first

graph-search:
  term: graph search
  definition: A search that remembers every board that it has met, and drops repeats.
  lesson: depth-first

tree-search:
  term: tree search
  definition: A search with no visited set. It may meet one board many times.
  lesson: depth-first

complete:
  term: complete
  definition: "Of a search: sure to find a solution whenever there is one."
  lesson: depth-first

depth-limit:
  term: depth limit
  definition: The most moves that a depth-first search may go from the start.
  lesson: depth-first

effective-branching-factor:
  term: effective branching factor
  definition: The branching factor of a full tree that is as deep as a search's solution, and as large as its work.
  lesson: depth-first

iterative-deepening:
  term: iterative deepening
  definition: Depth-first search with a depth limit of 0, then 1, then 2, until it finds a solution.
  lesson: depth-first

bidirectional:
  term: bidirectional search
  definition: Two searches, one from the start and one from the goal, that stop when they meet.
  lesson: depth-first

greedy:
  term: greedy search
  definition: A search that always expands the waiting board with the least h.
  lesson: heuristics

weighted-a-star:
  term: weighted A*
  definition: A* that multiplies h by a weight above 1, and gives up the shortest path for speed.
  lesson: strategies

branch-and-bound:
  term: branch and bound
  definition: A search that drops every board whose least possible cost cannot beat the best solution so far.
  lesson: strategies

ida-star:
  term: IDA*
  definition: Depth-first passes that cut off where g + h exceeds a bound, which rises from pass to pass.
  lesson: strategies

pattern-database:
  term: pattern database
  definition: A table of the fewest moves that bring one group of tiles home, from wherever they stand.
  lesson: fifteen

disjoint:
  term: disjoint
  definition: "Of groups of tiles: having no tile in common."
  lesson: fifteen

generate:
  term: generate
  also: [generated]
  definition: To make one neighbor of a board. It counts even if the search has seen it before.
  lesson: trace

goal-test:
  term: goal test
  definition: The check whether a board is the goal, made either on generation or on removal from the frontier.
  lesson: puzzle

prune:
  term: prune
  definition: To drop a board without expanding it.
  lesson: strategies

big-o:
  term: big O
  definition: A way to say how a cost grows. O(n) is at most some fixed multiple of n.
  lesson: depth-first

factorial:
  term: factorial
  definition: The number of orders of n things, n × (n − 1) × … × 1. It is written n!.
  lesson: puzzle
