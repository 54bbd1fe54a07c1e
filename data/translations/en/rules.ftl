## Failures anywhere

error-at = { $place }: { $error }
cancelled = stopped before the end
out-of-memory = there is not enough memory for this pattern
io-not-found = no such file or folder
io-denied = permission denied
io-is-folder = this is a folder, not a file
io-disk-full = the disk is full
io-file-too-large = the file would be larger than the system allows
io-other = { $reason }
count-invalid = "{ $text }" is not a whole number; write it like 1000, 10^6 or 2^30
count-too-large = { $text } is past the limit of 2^{ $exponent }
chance-out-of-range = a share lies between 0 and 1, and { $chance } does not

## Boards

board-bounded = { $width }×{ $height }{ $border ->
    [mirror] , mirror borders
    [cotton] , cotton borders
   *[torus] {" "}torus
}
board-plane = unbounded plane
border-unknown = unknown border "{ $text }"; choose mirror, cotton or torus
board-size-invalid = "{ $text }" is not a board size; write it like 20x20, or unbounded
    .page = "{ $text }" is not a board size; write it like 20×20
board-too-large = a { $size } board is past the limit of { $limit } squares a side
board-mirror-too-small = a mirror board is at least { $least }x{ $least }, and { $size } is smaller
board-without-squares = a { $size } board has no squares
board-plane-has-no-border = the unbounded plane cannot have a { $border } border; give a board size as well
    .page = the unbounded plane has no border; give a board size as well
square-off-board = { $square } is off the { $width }×{ $height } board
square-too-far = { $square } is past the coordinate limit of ±2^62

## Acts

act-square-taken = cannot put a counter on { $square }: one stands there already
act-square-empty = cannot take a counter off { $square }: the square is empty
act-other-colour = cannot take that counter off { $square }: the one there is { $colour }

## Patterns too large to list

tree-too-wide = the pattern reaches past the coordinate limit of ±2^62, so it can only be run or saved as macrocell
tree-too-full = the pattern fills more than { $limit } blocks of 8×8 squares, so it can only be run or saved as macrocell
