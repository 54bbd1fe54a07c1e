ornament-too-old = орнамент в мастерской растёт не дольше { $limit } поколений
ornament-too-large = сторона доски для орнамента — не более { $limit } клеток
