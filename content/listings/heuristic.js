// board and goal are lists of rows, as in [[4, 1, 2], [5, 0, 3]].
// Estimate the moves left.
function heuristic(board, goal) {
  let misplaced = 0;
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      const tile = board[row][column];
      if (tile !== 0 && tile !== goal[row][column]) misplaced++;
    }
  }
  return misplaced;
}
