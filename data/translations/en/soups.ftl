soups-need-board = a census needs a bounded board
soups-need-square = this symmetry needs a square board
