help-convert = Save a pattern in another format, on another board or in other colours
help-convert-examples =
    lifeplus convert gun.lif -o gun.mc.gz
    lifeplus convert xq4_153 -o - --format plaintext
    lifeplus convert gun.rle --colour halves --rule-table -o two-colours.rle

help-rule-table = Print the file Immigration.rule, which Golly needs for two colours
help-rule-table-examples =
    lifeplus rule-table > Immigration.rule
