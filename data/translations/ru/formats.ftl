## Любой файл

place-line = строка { $line }
place-column = символ { $column }
place-line-column = строка { $line }, символ { $column }
input-empty = позиции нет: текст пуст или состоит из одних комментариев
input-not-text = это не текстовый файл; нужен RLE или шахматная нотация
input-too-large = текст позиции больше предела в { $limit } МиБ
input-text-too-long = комментарии, заголовки и нотация больше предела в { $limit } МиБ
format-unknown = неизвестный формат «{ $text }»; выберите один из этих: { $known }
format-unsupported = Life+ не читает файлы { $format }; сохраните позицию как обычный RLE
stamp-version = в файле строка Life+ версии { $version }; чтобы прочитать её, обновите Life+
remark-invalid = в строке Life+ не бывает параметра «{ $text }»
coordinates-invalid = «{ $text }» — не пара координат; пишите так: 3,-5
pattern-too-large = фигура размером { $pattern } не помещается на доске { $board }
pattern-overhangs = фигура размером { $pattern } с углом в { $corner } выходит за край своей доски { $board }
pattern-too-many-counters = число фишек больше предела 2^{ $exponent }

## RLE

rule-unsupported = правило «{ $rule }» не поддерживается; Life+ знает B3/S23 и Immigration
surface-unsupported = доска «:{ $text }» — { $kind ->
    [klein] бутылка Клейна
    [cross] проективная плоскость
    [sphere] сфера
    [shifted] тор со сдвигом
    [infinite] бесконечная полоса
   *[unknown] неизвестного вида
}; Life+ знает доски вида :P20,20 (ватные границы), :T20,20 (тор) и :M20,20 (зеркальные)
rle-size-invalid = { $key } в заголовке должно быть целым числом, а указано «{ $text }»
rle-unexpected = лишний символ «{ $text }» среди клеток RLE
rle-state-unknown = состояние клетки { $state } — не A (белая фишка) и не B (чёрная)
rle-black-in-life = B — чёрная фишка, а в правиле B3/S23 один цвет; укажите rule = Immigration
rle-count-alone = после числа { $count } нет клетки; возможно, файл оборван
rle-count-too-large = эта серия клеток выходит за предел координат ±2^62
rle-unfinished = в конце позиции нет «!»; возможно, файл оборван
rle-second-pattern = в строке { $line } начинается ещё одна позиция; прочитана только первая

## Шахматная нотация

notation-no-squares = не указано ни одной клетки; пишите так: d345 или «пусто»
notation-unknown-word = «{ $text }» — не клетка и не цвет; пишите так: «белые: d345; чёрные: e4»
notation-square-invalid = «{ $text }» — не клетка; укажите вертикаль и горизонталь, например c3
notation-range = «{ $text }» похоже на диапазон или ход; перечислите клетки, например d3,4,5
notation-needs-commas = клетка { $text } лежит вне доски ({ $board }); когда горизонталей больше девяти, их пишут через запятую: { $hint }
notation-both-colours = клетка { $square } указана и у белых, и у чёрных
notation-act-invalid = «{ $text }» — не запись активности; пишите так: белые+c3, чёрные+c3 или -c3
notation-board-too-large = шахматная нотация годится для досок до { $limit }×{ $limit }, а здесь { $board }; используйте RLE
