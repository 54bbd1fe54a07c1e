help-convert = Сохранить позицию в другом формате, на другой доске или в другой раскраске
help-convert-examples =
    lifeplus convert gun.lif -o gun.mc.gz
    lifeplus convert xq4_153 -o - --format plaintext
    lifeplus convert gun.rle --colour halves --rule-table -o two-colours.rle

help-rule-table = Вывести файл Immigration.rule, который нужен Golly для двух цветов
help-rule-table-examples =
    lifeplus rule-table > Immigration.rule
