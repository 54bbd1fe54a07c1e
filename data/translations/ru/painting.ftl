painting-unknown = неизвестная раскраска «{ $text }»; выберите random, halves, parts, white или black
painting-too-large = позиция слишком велика для раскраски «{ $painting }», которая перебирает все фишки; halves, white и black работают при любом размере
parts-too-many = позиция слишком велика, чтобы разбить её на части: сплошных рядов фишек в ней больше { $limit }
window-size = число пикселей в изображении должно быть от 1 до { $limit }
window-scale = сторона пикселя не может быть больше 2^{ $limit } клеток
