computer-no-level = уровня { $level } нет: есть уровни от 1 до 8

help-match = Провести матч двух компьютерных игроков и измерить разницу в силе
help-match-first = Игрок, силу которого измеряют: уровень от 1 до 8 или baseline (простой перебор)
help-match-second = Его соперник
help-match-pairs = Число случайных начальных позиций; каждая играется дважды, со сменой цвета (по умолчанию 50)
help-match-time = Миллисекунд на ход (по умолчанию 10, если не ограничены узлы или глубина)
help-match-nodes = Сколько позиций раскрывать за ход
help-match-depth = Глубина перебора в полуходах
help-match-sprt = Остановиться, как только станет ясно, какой из двух перевесов в пунктах Эло у первого игрока
help-match-reserve = Резервы белых и чёрных (по умолчанию 8,9)
help-match-seed = Число, задающее начальные позиции (по умолчанию новое; оно будет показано)
help-match-examples =
    lifeplus match 5 4
    lifeplus match 8 baseline -n 200 --time 10
    lifeplus match 7 6 -n 1000 --sprt 0,50

match-no-player = игрока «{ $text }» нет: укажите уровень от 1 до 8 или baseline
match-pairs-outside = число пар партий в матче должно быть от 1 до { $limit }, а не { $pairs }
match-sprt-form = укажите два перевеса в пунктах Эло через запятую, например 0,50
match-sprt-invalid = оба перевеса должны быть по модулю не больше { $limit }, и первым идёт меньший
match-progress = Идут партии
match-player = { $player ->
        [baseline] простой перебор
       *[level] уровень { $player }
    }
match-heading = Матч: { $first } — { $second }, --seed { $seed }
match-games = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }; набрано { $score } % очков
match-pairs = Пары с 0, ½, 1, 1½ и 2 очками: { $pairs }
match-elo = Эло: { $elo } (95-процентный интервал: от { $low } до { $high })
match-white = Доля белых: { $share } %
match-sprt = SPRT: логарифм отношения правдоподобия { $llr }, границы ±{ $bound }; { $accepted ->
        [higher] принят больший перевес
        [lower] принят меньший перевес
       *[neither] нужно больше партий
    }
