computer-no-level = уровня { $level } нет: есть уровни от 1 до 8
