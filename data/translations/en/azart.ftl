help-azart = Play Two-colour Azart, a game of chance on a random field
help-azart-rounds = How many rounds, up to 100000 (default: 2)
help-azart-seed = The number that fixes every round (default: a new one, which is reported)
help-azart-scores = Print the scores only, without the board
help-azart-examples =
    lifeplus azart
    lifeplus azart -n 5 --seed 7 --delay 10
    lifeplus azart -n 1000 --scores

azart-rounds-outside = a match has 1 to { $limit } rounds, not { $rounds }
azart-no-round = there is no round { $number }; the rounds are 1 to { $rounds }
azart-endless = round { $number } has not repeated within the limit of { $limit } generations
azart-progress = Playing the rounds
azart-heading = Two-colour Azart · { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
azart-seed = To repeat this match: lifeplus azart -n { $rounds } --seed { $seed }
azart-round = Round { $number }: White { $white }, Black { $black } at generation { $generations }. { $winner ->
        [white] White wins.
        [black] Black wins.
       *[draw] A draw.
    }
azart-match = Rounds won: White { $white }, Black { $black }{ $draws ->
        [0] {""}
       *[other] , with { $draws } drawn
    }. { $winner ->
        [white] White wins the match.
        [black] Black wins the match.
       *[draw] The match is drawn.
    }
