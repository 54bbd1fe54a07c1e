help-render = Нарисовать фигуру в PNG, SVG или анимированном GIF либо построить график
help-render-output = Файл для записи или - для стандартного вывода
help-render-format = Формат этого файла (по умолчанию — по расширению); в CSV записываются данные графика
help-render-style = Стиль: board — шахматная доска, cells — простые клетки, ornament — орнамент из следов (по умолчанию до 26x26 доска, иначе клетки)
help-render-generations = Сколько поколений пройти; GIF, лента, орнамент и график показывают их все (для одной картинки по умолчанию 0)
help-render-skip = Сначала пропустить столько поколений, не показывая их
help-render-every = Брать только каждое N-е поколение
help-render-strip = Расположить поколения лентой, одно за другим
help-render-stages = Показать четыре этапа следующего хода по методу Конвея
help-render-plot = Построить график числа фишек и резервов
help-render-reflections = Отметить отражения следующего хода
help-render-zones = Отметить зоны поглощения и пульсации в итоговом цикле фигуры
help-render-title = Заголовок картинки
help-render-cell = Сторона клетки в пикселях, от 1 до 256 (по умолчанию — по размеру доски)
help-render-columns = Сколько досок стоит в одном ряду ленты или этапов
help-render-delay = Сколько миллисекунд длится кадр GIF (по умолчанию 400 для доски, иначе 100)
help-render-examples =
    lifeplus render "белые: h345; чёрные: g4" -o board.png
    lifeplus render "a23 b124 c14 d23" --reflections -o flash.gif
    lifeplus render h345 --stages -o move.svg
    lifeplus render soup.rle --plot -g 1000 -o soup.csv

render-progress = Рисуем
render-wrote = Записан файл { $file }: { $size } пикс.{ $frames ->
    [1] {""}
    [one] , { $frames } кадр
    [few] , { $frames } кадра
   *[many] , { $frames } кадров
}
render-wrote-table = Записан файл { $file }

## На картинках

render-generation = Поколение { $generation }
render-score = { $count }, резерв { $reserve }
render-sign-death = гибнет
render-sign-birth = рождение
render-sign-reflection = отражение
render-sign-double = двойное рождение
render-sign-absorption = зона поглощения
render-sign-pulsation = зона пульсации
render-plot-population = Фишки на доске
render-plot-reserve = Резервы
render-plot-generation = Поколение
render-plot-colour = { $colour ->
    [white] Белые
   *[black] Чёрные
}

## Отказы

render-format-unknown = неизвестный формат «{ $text }»; выберите png, svg, gif или csv
render-style-unknown = неизвестный стиль «{ $text }»; выберите board, cells или ornament
render-palette-unknown = неизвестная палитра «{ $text }»; выберите одну из этих: { $names }
render-no-format = не удаётся определить формат файла { $file }; дайте ему расширение .png, .svg, .gif или .csv либо укажите --format
render-terminal = терминал не может показать такой файл; укажите в -o имя файла или перенаправьте вывод
render-not-animated = лента и график неподвижны; запишите их в PNG или SVG
render-csv-is-plot = в CSV записываются только данные графика; картинку запишите в PNG или SVG
render-plot-has-no-board = на графике нет доски, поэтому --style, --reflections и --zones к нему неприменимы
render-marks-need-board = этапы, отражения и зоны отмечаются только при --style board
render-zero = значение { $option } должно быть не меньше 1
render-range = значение { $option } должно быть от { $least } до { $most }
render-board-too-large = шахматная доска рисуется со стороной не более { $limit } клеток; выберите --style cells, без отметок
    .page = шахматная доска рисуется со стороной не более { $limit } клеток; выберите картинку «Клетки»
render-too-large = размер картинки составил бы { $size } пикс., а предел — { $side } по стороне и { $limit } всего; уменьшите --cell или число поколений
    .page = картинка в { $size } пикс. слишком велика; выделите часть позиции
render-too-heavy = в анимации было бы кадров: { $frames }, каждый { $size } пикс., а предел — { $limit } пикс. всего; уменьшите --cell или -g либо увеличьте --every
    .page = анимация слишком велика (кадров: { $frames }, каждый { $size } пикс.); снимите меньше поколений или часть позиции
render-too-many-elements = число элементов SVG составило бы { $count }, а предел — { $limit }; запишите картинку в PNG
render-too-long = число показанных поколений составило бы { $count }, а предел — { $limit }; уменьшите -g или укажите --every { $every }
