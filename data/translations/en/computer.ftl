computer-no-level = there is no level { $level }; the levels are 1 to 8

help-match = Play two computer players against each other and measure the gap
help-match-first = The player being measured: a level from 1 to 8, or baseline
help-match-second = Its opponent
help-match-pairs = How many random openings; each is played twice, with the colours swapped (default: 50)
help-match-time = Milliseconds for a move (default: 10, unless nodes or depth are limited)
help-match-nodes = Positions expanded for a move
help-match-depth = Plies to look ahead
help-match-sprt = Stop once it is clear which of these two leads in Elo the first player has
help-match-reserve = White's and Black's reserves (default: 8,9)
help-match-seed = The number that fixes the openings (default: a new one, which is reported)
help-match-examples =
    lifeplus match 5 4
    lifeplus match 8 baseline -n 200 --time 10
    lifeplus match 7 6 -n 1000 --sprt 0,50

match-no-player = there is no player "{ $text }"; give a level from 1 to 8, or baseline
match-pairs-outside = a match has 1 to { $limit } pairs of games, not { $pairs }
match-sprt-form = give two leads in Elo with a comma between them, such as 0,50
match-sprt-invalid = the two leads must be within { $limit } Elo of zero, the lower one first
match-progress = Playing the games
match-player = { $player ->
        [baseline] the baseline
       *[level] level { $player }
    }
match-heading = Match: { $first } against { $second }, seed { $seed }
match-games = Won { $wins }, drawn { $draws }, lost { $losses }: { $score }%
match-pairs = Pairs with 0, ½, 1, 1½ and 2 points: { $pairs }
match-elo = Elo: { $elo } (95% interval: { $low } to { $high })
match-white = White's share: { $share }%
match-sprt = SPRT: log-likelihood ratio { $llr }, bounds ±{ $bound }; { $accepted ->
        [higher] the higher lead is accepted
        [lower] the lower lead is accepted
       *[neither] more games are needed
    }
