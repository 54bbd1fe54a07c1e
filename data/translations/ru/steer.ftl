help-steer = Найти наименьшее число действий, которые приводят позицию к цели
help-steer-to = still-life, generator, no-white, no-black либо любая позиция или фигура, которую нужно получить в любом месте доски
help-steer-exact = Позиция должна получиться на тех же полях и в тех же цветах
help-steer-depth = Сколько действий можно сделать, не больше 8 (по умолчанию 3)
help-steer-wait = Сколько поколений можно пропустить перед каждым действием (по умолчанию 0)
help-steer-within = Сколько поколений можно ждать после последнего действия и его хода (по умолчанию 100)
help-steer-examples =
    lifeplus steer d345 --to улей
    lifeplus steer d345 --to "c45 d36 e45" --exact
    lifeplus steer pond --to generator --wait 2
    lifeplus steer "белые: b23 c23; чёрные: f67 g67" --to no-black

steer-limits = в поиске может быть не больше { $acts } действий и { $generations } поколений ожидания
steer-too-large = для поиска фишки должны умещаться в квадрат { $limit }×{ $limit }
steer-needs-mirror = генераторы очков бывают только на зеркальной доске
steer-goal-unknown = неизвестная цель «{ $text }»; выберите still-life, generator, no-white, no-black, название фигуры, позицию или файл
steer-exact-needs-pattern = для --exact целью должна быть позиция, а { $goal } не называет полей
    .page = точной целью может быть только позиция, а { $goal } не называет полей
steer-goal-shape = Получите эту позицию в любом месте и в любых цветах (--exact требует тех же)
    .page = Получите эту позицию в любом месте и в любых цветах
steer-goal-coloured = Получите эту позицию в тех же цветах, в любом месте (--exact требует тех же полей)
    .page = Получите эту позицию в тех же цветах, в любом месте
steer-goal-exact = Получите эту позицию на тех же полях и в тех же цветах
steer-goal-figure = Получите фигуру «{ $name }»
steer-goal = { $goal ->
    [still-life] Получите устойчивую фигуру
    [generator] Получите генератор очков
    [no-white] Уберите всех белых, сохранив чёрных
   *[no-black] Уберите всех чёрных, сохранив белых
}
steer-progress = Поиск
steer-found = { $acts ->
    [0] Действия не нужны
    [one] Нужно одно действие
    [few] Нужно { $acts } действия, и не меньше
   *[other] Нужно { $acts } действий, и не меньше
}: цель достигнута в поколении { $generation }.
steer-replay = Чтобы повторить, дайте команде `run` ту же позицию и: { $options }
steer-none = При --depth { $depth }, --wait { $wait } и --within { $within } решения нет. Попробуйте значения побольше.
puzzle-unknown = задачи { $id } с такими действиями нет
puzzle-late = Цель достигается, но на { $late } { $late ->
    [one] поколение
    [few] поколения
   *[many] поколений
} позже срока.
puzzle-both-gone = { $colour ->
    [white] Белых нет, но погибли и чёрные, а они должны выжить.
   *[black] Чёрных нет, но погибли и белые, а они должны выжить.
}
puzzle-colour-left = { $colour ->
    [white] Белых
   *[black] Чёрных
} фишек на доске осталось: { $count }.
puzzle-empty = Все фишки погибли.
puzzle-other-figure = На доске должна быть эта фигура и больше ничего.
puzzle-changing = Позиция всё ещё меняется.
puzzle-quasi-periodic = Покой мнимый: фишка гибнет, а отражение её заменяет.
puzzle-no-generator = Эта позиция не будет приносить очки без конца.
