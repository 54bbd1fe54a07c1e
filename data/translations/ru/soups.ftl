soups-need-board = для засевов нужна ограниченная доска
soups-share-invalid = «{ $text }» — не доля от 0 до 1; пишите, например, 0.5, 50% или 1/2
soups-colours-unknown = неизвестная раскраска «{ $text }»; выберите random или halves
soups-need-square = для этой симметрии нужна квадратная доска
