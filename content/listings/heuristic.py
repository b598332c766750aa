# board and goal are lists of rows, as in [[4, 1, 2], [5, 0, 3]].
# Estimate the moves left.
def heuristic(board, goal):
    misplaced = 0
    # zip pairs up two lists.
    for row, goal_row in zip(board, goal):
        for tile, wanted in zip(row, goal_row):
            if tile != 0 and tile != wanted:
                misplaced += 1
    return misplaced
