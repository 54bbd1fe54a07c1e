help-kolobok = Сыграть в «Колобка», игру в лабиринте
help-kolobok-maze = Играть в этом лабиринте вместо встроенных; можно указать несколько раз
help-kolobok-seed = Число, задающее блуждания голованов (по умолчанию выбирается новое и сообщается)
help-kolobok-autoplay = Играет автопилот; с --json или в конвейере — без экрана и на полной скорости
help-kolobok-ticks = Остановить автопилот через столько тактов, по 30 в секунду (без экрана по умолчанию 100000)
help-kolobok-data = Папка, где хранится рекорд (по умолчанию lifeplus в вашей папке данных)
help-kolobok-examples =
    lifeplus kolobok
    lifeplus kolobok --maze my-maze.txt
    lifeplus kolobok --autoplay --seed 7 --json

maze-file-too-large = файл лабиринта больше предела в { $limit } КиБ
maze-too-large = размер лабиринта { $width }×{ $height }, а предел стороны — { $limit }
maze-too-many-golovans = этот голован лишний: их может быть не больше { $limit }
maze-empty = лабиринта нет
maze-no-start = в лабиринте нет старта; поставьте K там, где начинает Колобок
maze-second-start = вторая K; старт у Колобка один
maze-no-grain = в лабиринте нет зёрен; зерно обозначается точкой
maze-open-wall = здесь разрыв в наружной стене
maze-unreachable-grain = до этого зерна Колобку не добраться
maze-unreachable-golovan = этот голован замурован
maze-unknown-symbol = «{ $symbol }» в лабиринте ничего не значит; # — стена, . — зерно, * — волшебное зерно, а ещё есть K, G и пробел
maze-tab = у табуляции нет постоянной ширины; замените её пробелами
maze-unknown-field = у лабиринта нет поля «{ $field }»; есть name, name.ru и version, а комментарий начинается с ;
maze-version = версия лабиринта — { $version }, а эта Life+ читает версию { $known }

kolobok-json-needs-autoplay = для --json нужен --autoplay
kolobok-no-terminal = «Колобку» нужен терминал; без него укажите --autoplay или играйте на странице
kolobok-terminal-too-small = размер терминала { $size }, а этому лабиринту нужно { $needed }; увеличьте окно или уменьшите шрифт
kolobok-interrupted = игра оставлена
kolobok-crowded = на сервере уже идёт предельное число игр в «Колобка»: { $limit }
kolobok-steering-damaged = её запись повреждена
kolobok-steering-too-long = она длилась дольше { $minutes } минут
kolobok-best-unreadable = файл повреждён или создан более новой Life+
kolobok-best-not-kept = рекорд не сохраняется: { $reason }
kolobok-report = Очки: { $score }; пройдено лабиринтов: { $cleared }; потеряно жизней: { $lost }; --seed { $seed }.

kolobok-score = Лабиринт { $maze }/{ $mazes }   Жизни { $lives }   Очки { $score }
kolobok-score-and-best = { $score }   Рекорд { $best }
kolobok-maze-name = { $name }
kolobok-keys = Стрелки или WASD · пробел — пауза · R — заново · Q — выход
kolobok-keys-autoplay = Автопилот · пробел — пауза · R — заново · Q — выход
kolobok-welcome = Собирайте зёрна, прячьтесь за углы. Нажмите стрелку.
kolobok-paused = Пауза
kolobok-ready = Приготовьтесь…
kolobok-spotted = Заметили! Скорее за угол!
kolobok-magic = Пустотелы! Ловите их!
kolobok-warning = Сейчас они превратятся обратно!
kolobok-caught = Попался!
kolobok-cleared = Все зёрна собраны!
kolobok-lost = Игра окончена. R — сыграть ещё.
kolobok-won = Колобок ото всех ушёл! R — сыграть ещё.
