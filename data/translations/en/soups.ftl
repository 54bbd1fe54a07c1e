soups-need-board = soups need a bounded board
soups-share-invalid = "{ $text }" is not a share from 0 to 1; write one like 0.5, 50% or 1/2
soups-colours-unknown = unknown colouring "{ $text }"; choose random or halves
soups-need-square = this symmetry needs a square board
