help-render = Draw a pattern as PNG, SVG or an animated GIF, or plot its numbers
help-render-output = The file to write, or - for standard output
help-render-format = The format of that file (default: by its extension); CSV holds the numbers of a plot
help-render-style = A chessboard, plain cells, or an ornament of trails (default: a board up to 26x26, or else cells)
help-render-generations = How many generations to advance; a GIF, strip, ornament or plot shows them all (default: 0 for a single picture)
help-render-skip = Advance so many generations first, without showing them
help-render-every = Take only every Nth generation
help-render-strip = Lay the generations out side by side
help-render-stages = Show the next move in Conway's four stages
help-render-plot = Plot populations and reserves over time
help-render-reflections = Mark the reflections of the next move
help-render-zones = Mark the absorption and pulsation zones of the pattern's final cycle
help-render-title = A heading for the picture
help-render-cell = The side of a square in pixels, from 1 to 256 (default: to suit the field)
help-render-columns = How many boards stand in a row of a strip or of the stages
help-render-delay = How many milliseconds a frame of a GIF lasts (default: 400 on a board, or else 100)
help-render-examples =
    lifeplus render "white: h345; black: g4" -o board.png
    lifeplus render "a23 b124 c14 d23" --reflections -o flash.gif
    lifeplus render h345 --stages -o move.svg
    lifeplus render soup.rle --plot -g 1000 -o soup.csv

render-progress = Drawing
render-wrote = Wrote { $file }: { $size } pixels{ $frames ->
    [1] {""}
   *[other] , { $frames } frames
}
render-wrote-table = Wrote { $file }

## In pictures

render-generation = Generation { $generation }
render-score = { $count }, reserve { $reserve }
render-sign-death = dies
render-sign-birth = born
render-sign-reflection = reflection
render-sign-double = double birth
render-sign-absorption = absorption zone
render-sign-pulsation = pulsation zone
render-plot-population = Counters on the board
render-plot-reserve = Reserves
render-plot-generation = Generation
render-plot-colour = { $colour ->
    [white] White
   *[black] Black
}

## Refusals

render-format-unknown = unknown format "{ $text }"; choose png, svg, gif or csv
render-style-unknown = unknown style "{ $text }"; choose board, cells or ornament
render-palette-unknown = unknown palette "{ $text }"; choose one of { $names }
render-no-format = cannot tell the format of { $file }; end the name in .png, .svg, .gif or .csv, or give --format
render-terminal = a terminal cannot show this file; give -o a file name, or redirect the output
render-not-animated = a strip or a plot does not move; write it as PNG or SVG
render-csv-is-plot = CSV holds only the numbers of a plot; write a picture as PNG or SVG
render-plot-has-no-board = a plot has no board, so it takes no --style, --reflections or --zones
render-marks-need-board = stages, reflections and zones are marked only with --style board
render-zero = { $option } must be at least 1
render-range = { $option } must be from { $least } to { $most }
render-board-too-large = a chessboard is drawn up to { $limit } squares a side; use --style cells, without marks
    .page = a chessboard is drawn up to { $limit } squares a side; choose the picture "Cells"
render-too-large = the picture would be { $size } pixels, and the limit is { $side } a side and { $limit } in all; lower --cell, or show fewer generations
    .page = the picture would be { $size } pixels, which is too large; select a part of the position
render-too-heavy = the animation would be { $size } pixels by { $frames } frames, and the limit is { $limit } pixels in all; lower --cell or -g, or raise --every
    .page = the animation would be { $size } pixels by { $frames } frames, which is too large; film a shorter run or a part of the position
render-too-many-elements = the SVG would have { $count } elements, and the limit is { $limit }; write a PNG instead
render-too-long = this would take in { $count } generations, and the limit is { $limit }; lower -g, or give --every { $every }
