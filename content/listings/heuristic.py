# board and goal are lists of rows, as in [[4, 1, 2], [5, 0, 3]].
# Return an estimate of the moves from board to goal.
def heuristic(board, goal):
    misplaced = 0
    # zip pairs the items of two lists, first with first.
    for row, goal_row in zip(board, goal):
        for tile, wanted in zip(row, goal_row):
            if tile != 0 and tile != wanted:
                misplaced += 1
    return misplaced
