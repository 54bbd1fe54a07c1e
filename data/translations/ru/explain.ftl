help-explain = Разобрать один ход по методу Конвея и объяснить каждое изменение
help-explain-examples =
    lifeplus explain h345
    lifeplus explain "белые: d5; чёрные: d34" --border cotton

explain-heading = Ход к поколению { $generation } · { $board }
explain-stage-a = A. Исходная позиция
explain-stage-b = B. Отмечаем гибнущие фишки
explain-stage-c = C. Отмечаем рождения
explain-stage-d = D. Снимаем погибшие фишки
explain-legend-death = гибнет
explain-legend-birth = рождение
explain-legend-reflection = отражение
explain-legend-double = двойное рождение
explain-legend-absorbed = поглощение

explain-and = { $first } { $second }
explain-loneliness = { $colour ->
    [white] Белая
   *[black] Чёрная
} фишка гибнет от одиночества: у неё { $count ->
    [0] нет соседей
   *[other] только один сосед
}.
explain-crowding = { $colour ->
    [white] Белая
   *[black] Чёрная
} фишка гибнет от перенаселения: у неё { $count } { $count ->
    [few] соседа
   *[other] соседей
}.
explain-birth = Триада { $triad } рождает { $colour ->
    [white] белую
   *[black] чёрную
} фишку.
explain-reflection = Триада { $triad } даёт мнимое рождение { $from }, и { $colour ->
    [white] белая
   *[black] чёрная
} фишка отражается сюда.
explain-from-square = на { $square }
explain-from-beyond = за клеткой { $square }
explain-absorbed = Стоящая здесь фишка выживает, поэтому отражение поглощается и очка не приносит.
explain-double = Двойное рождение: одна фишка остаётся, другая уходит в резерв { $colour ->
    [white] белых
   *[black] чёрных
}.
explain-double-mixed = Двойное рождение: среди пяти родителей больше { $stands ->
    [white] белых, поэтому остаётся белая
   *[black] чёрных, поэтому остаётся чёрная
} фишка, а другая уходит в резерв { $spare ->
    [white] белых
   *[black] чёрных
}.
explain-no-change = Ничего не меняется: ни одна фишка не гибнет и не рождается.
explain-too-wide = Позиция слишком велика для рисунка; вот её изменения.
explain-too-many = разобрать ход можно, если фишек не больше { $limit }, а здесь их { $count }
