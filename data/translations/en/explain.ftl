help-explain = Teach one move by Conway's procedure, with the reason for every change
help-explain-examples =
    lifeplus explain h345
    lifeplus explain "white: d5; black: d34" --border cotton

explain-heading = The move to generation { $generation } · { $board }
explain-stage-a = A. The position
explain-stage-b = B. Mark those that die
explain-stage-c = C. Mark the births
explain-stage-d = D. Clear away the dead
explain-legend-death = dies
explain-legend-birth = born
explain-legend-reflection = reflected
explain-legend-double = double birth
explain-legend-absorbed = absorbs

explain-and = { $first } { $second }
explain-loneliness = The { $colour } counter dies of loneliness: it has { $count ->
    [0] no neighbours
   *[other] only one neighbour
}.
explain-crowding = The { $colour } counter dies of crowding: it has { $count } neighbours.
explain-birth = A { $colour } counter is born of the triad { $triad }.
explain-reflection = A { $colour } counter, born of the triad { $triad }, is reflected from { $from }.
explain-from-square = { $square }
explain-from-beyond = beyond { $square }
explain-absorbed = The counter here survives, so the reflection is absorbed and scores nothing.
explain-double = Double birth: one counter stands, and the other goes to the { $colour } reserve.
explain-double-mixed = Double birth: most of the five parents are { $stands }, so the { $stands } counter stands, and the other goes to the { $spare } reserve.
explain-no-change = Nothing changes: no counter dies and none is born.
explain-too-wide = The pattern is too large to draw; these are its changes.
explain-too-many = a move is explained for at most { $limit } counters, and this position has { $count }
