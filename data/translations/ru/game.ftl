game-no-torus = играют с зеркальными или ватными границами, но не на торе
game-move-limit = в партии бывает от 1 до { $limit } ходов у каждого, а указано { $moves }
game-reserve-limit = резерв { $reserve } больше предела { $limit }
game-perft-depth = глубина { $depth } больше предела { $limit }
game-move-invalid = «{ $text }» — не ход; пишите +c3 (поставить фишку), -c3 (снять) или пас
game-reserve-empty = нельзя поставить фишку на { $square }: резерв пуст
game-over = партия окончена. { $outcome }
game-position-too-large = позиция не помещается на игровой доске 8×8
game-needs-both-colours = для партии на доске нужны фишки обоих цветов
game-outcome = { $winner ->
    [white] Белые выиграли
    [black] Чёрные выиграли
   *[draw] Ничья
}{ $ending ->
    [both-died] : доска опустела, всё решили резервы
    [move-limit] {" "}по очкам: ходы закончились
    [time] {" "}по времени
   *[agreement] {" "}по соглашению
}.
game-wiped-out = { $winner ->
    [white] Белые выиграли: у чёрных
   *[black] Чёрные выиграли: у белых
} не осталось фишек на доске.
game-resigned = { $winner ->
    [white] Белые выиграли: чёрные
   *[black] Чёрные выиграли: белые
} сдались.

fen-fields = «{ $text }» — не позиция: нужны горизонтали, очередь хода, два резерва и число сделанных полуходов
fen-ranks = в позиции должно быть 8 горизонталей через «/», а здесь их { $count }
fen-rank = горизонталь { $rank }, «{ $text }», — не восемь клеток, записанных знаками w, b и цифрами от 1 до 8
fen-turn = очередь хода — w или b, а не «{ $text }»
fen-number = «{ $text }» — не целое число от 0 до { $limit }

record-empty = запись партии пуста
record-too-long = запись партии длиннее предела в { $limit } байт
record-newer = эта запись партии имеет версию { $version }; нужна более новая Life+
record-tag-line = «{ $text }» — не тег; пишите [Имя "значение"]
record-tag-value = тег { $name } не может быть равен «{ $text }»
record-tag-invalid = тегу «{ $name }» нужны незанятое имя из латинских букв и цифр и значение в одну строку
record-tag-limit = тег «{ $name }» выходит за предел: тегов не больше { $tags }, по { $bytes } байт
record-comment-open = комментарий открыт знаком {"{"} и не закрыт
record-after-result = «{ $text }» стоит после результата; в записи может быть только одна партия
record-wrong-result = в записи указан результат { $claimed }, а в партии он { $actual }
record-late-tag = «{ $text }» стоит после хода; теги пишутся перед ходами, и в записи может быть только одна партия
record-mark-invalid = «{ $text }» — не оценка хода; пишите !, ?, !!, ??, !?, ?! или от $0 до $255
record-variation-open = вариант открыт знаком ( и не закрыт
record-variation-close = знак ) не закрывает никакого варианта
record-variation-early = вариант должен стоять после хода, который он заменяет
record-too-deep = варианты вложены друг в друга глубже предела: уровней не больше { $limit }
record-too-many-moves = варианты выходят за предел: ходов в них не больше { $limit }
record-no-such-ply = в записи нет полухода { $ply }; её полуходы — от 0 до { $last }
