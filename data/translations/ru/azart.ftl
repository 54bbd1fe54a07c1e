help-azart = Сыграть в «Двухцветный азарт» — игру случая на случайном засеве
help-azart-rounds = Число раундов, не больше 100000 (по умолчанию 2)
help-azart-seed = Число, задающее все раунды (по умолчанию выбирается новое и сообщается)
help-azart-scores = Выводить только счёт, без доски
help-azart-examples =
    lifeplus azart
    lifeplus azart -n 5 --seed 7 --delay 10
    lifeplus azart -n 1000 --scores

azart-rounds-outside = число раундов должно быть от 1 до { $limit }, а не { $rounds }
azart-no-round = раунда { $number } нет; номера раундов — от 1 до { $rounds }
azart-endless = в раунде { $number } нет повтора; предел числа поколений — { $limit }
azart-progress = Идут раунды
azart-heading = Двухцветный азарт · { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
azart-seed = Повторить матч: lifeplus azart -n { $rounds } --seed { $seed }
azart-round = Раунд { $number }: белые { $white }, чёрные { $black } в поколении { $generations }. { $winner ->
        [white] Победа белых.
        [black] Победа чёрных.
       *[draw] Ничья.
    }
azart-match = Выиграно раундов: белые { $white }, чёрные { $black }{ $draws ->
        [0] {""}
       *[other] , ничьих { $draws }
    }. { $winner ->
        [white] Матч выиграли белые.
        [black] Матч выиграли чёрные.
       *[draw] Матч окончен вничью.
    }
