help-census = Довести случайные засевы до цикла и пересчитать оставшиеся фигуры
help-census-soups = Число засевов во всей переписи, например 5000 или 10^8
help-census-board = Размер доски (по умолчанию 8x8)
help-census-border = Что происходит на краю (по умолчанию mirror)
help-census-density = Доля засеянных клеток, например 0.5, 50% или 1/2 (по умолчанию 0.375)
help-census-symmetry = Симметрия засевов: none, mirror, double-mirror, half-turn, quarter-turn или full (по умолчанию none)
help-census-seed = Число, задающее засевы (по умолчанию из контрольной точки, для части — 0, иначе новое, и оно сообщается)
help-census-shard = Выполнить только часть I из N, считая с 1; части соединяет команда merge
help-census-output = Записать перепись в этот файл; рядом хранится контрольная точка, с которой та же команда продолжит работу
help-census-examples =
    lifeplus census --soups 10^5
    lifeplus census --soups 10^8 --seed 1 -o census.json --html census.html
    lifeplus census --soups 10^7 --board 20x20 --border cotton --seed 1 --shard 2/4 -o part2.json
help-merge = Соединить части переписи или показать отчёт по одному файлу
help-merge-files = Файлы переписи с одинаковыми настройками, в любом порядке
help-merge-partial = Продолжить, даже если каких-то частей нет или они не закончены
help-merge-output = Записать общую перепись в этот файл, а если указано -, то в стандартный вывод
help-merge-examples =
    lifeplus merge part1.json part2.json -o census.json
    lifeplus merge census.json --csv census.csv --html census.html
help-arg-csv = Записать в этот файл таблицу всех фигур
help-arg-html = Записать в этот файл отчёт в виде веб-страницы с рисунками
help-arg-top = Сколько частых и сколько редких фигур показать (по умолчанию 8, на веб-странице 100)

## Настройки

census-soups-range = в переписи может быть от 1 до 10^15 засевов
census-density-invalid = «{ $text }» — не плотность; укажите долю от 0 до 1, например 0.5, 50% или 1/2
census-symmetry-unknown = неизвестная симметрия «{ $text }»; выберите одну из: { $names }
census-shard-invalid = «{ $text }» — не часть переписи; пишите I/N, например 2/8, где I от 1 до N, а N не больше { $limit }
census-difference = { $setting ->
    [board] доска
    [soups] число засевов
    [density] плотность
    [symmetry] симметрия
    [shard] часть
   *[seed] зерно
} в нём — { $found }, а не { $expected }

## Работа

census-progress = Идёт перепись
census-how-far = готово засевов: { $done } из { $soups } (зерно { $seed })
census-shared-seed = --seed не указан, поэтому все части берут зерно { $seed }
census-resuming = работа продолжается из { $file }; { $done }
census-finished-before = в { $file } эта перепись уже закончена; для новой укажите другой --seed
census-stopped = { $done }; они сохранены в { $file }, и та же команда продолжит работу

## Файлы

census-file-cut = файл пуст или оборван
census-file-unreadable = это не файл переписи, или он повреждён
census-file-damaged = файл переписи повреждён в записи «{ $place }»
census-file-newer = у этого файла переписи версия { $version }, а эта Life+ читает версии до { $known }; обновите Life+
census-file-too-large = файл переписи не может быть больше { $limit } ГиБ
census-other-settings = в файле { $file } другая, незаконченная перепись: { $difference }
census-kept = { $reason }; файл не тронут: удалите его или укажите другой -o
census-same-file = этот файл назван дважды; отчёту нужен отдельный файл

## Соединение

census-merge-nothing = нет ни одной переписи, соединять нечего
census-merge-settings = файл не подходит к { $other }: { $difference }
census-merge-overlap = файл пересекается с { $other }: в обоих учтены засевы { $soups }
census-count-overflow = сумма счётчиков больше 2^64
census-missing-soups = не хватает засевов { $soups }
census-missing-shards = { $count ->
    [1] часть { $shards } отсутствует или не закончена
   *[other] отсутствуют или не закончены части { $shards } (всего { $count })
}
merge-incomplete = { $missing }; чтобы соединить то, что есть, добавьте --partial

## Отчёт

census-title = Перепись: { $soups } { $count ->
    [one] засев
    [few] засева
   *[many] засевов
}
census-settings = Доска { $board }; плотность { $density }; симметрия { $symmetry }; зерно { $seed }.
census-shard = Это часть { $shard }; засевов во всей переписи: { $soups }.
census-part = Это только часть; засевов во всей переписи: { $soups }.
census-totals = Найдено фигур: { $objects }, из них различных: { $sorts }.
census-undecided = Засевов, исход которых не определился: { $soups }.
census-common = Самые частые фигуры
census-rare = Самые редкие фигуры
census-records = Рекорды
census-kind = { $kind ->
    [still-life] устойчивая фигура
    [quasi-periodic] квазипериодическая фигура
    [spaceship] космический корабль с периодом { $period }
   *[oscillator] осциллятор с периодом { $period }
}
census-first-soup = впервые в засеве { $soup }
census-sample = Показать засев
census-record = { $record ->
    [lifetime] Самая долгая жизнь, в поколениях
    [score] Наибольшее число очков
    [period] Наибольший период
   *[colour-period] Наибольший период раскраски
}: { $value } (засев { $soup })
census-percent = { $whole },{ $tenth }{"\u00A0"}%
census-one-in = 1 из { $count }
census-thousands = { $high }{"\u00A0"}{ $low }
