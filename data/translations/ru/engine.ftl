engine-unknown = неизвестный движок «{ $text }»
engine-needs-board = движок { $engine } работает только на ограниченной доске, а эта позиция — на бесконечной плоскости
engine-needs-plane = движок { $engine } работает только на бесконечной плоскости, а эта позиция — на ограниченной доске
engine-reference-too-large = движок reference принимает не больше { $limit } фишек; выберите другой
engine-over-budget = позиции не хватает отведённых { $mebibytes } МиБ памяти; увеличьте их параметром --memory
engine-too-wide = позиция разрослась за предел: сторона больше 2^{ $exponent } клеток
engine-past-coordinate-limit = позиция достигла предела координат ±2^62; дальше её может вести только движок hashlife
