## Remarks

label-error = error
label-note = note
label-stopped = interrupted
standard-input = standard input
output-unknown-extension = { $file } is written as RLE, since its extension names no known format
language-unknown = unknown language "{ $text }"; choose en or ru

## Bad usage

usage-unknown-command = unknown command "{ $command }"
usage-unknown-option = unknown option { $argument }
usage-extra-argument = unexpected "{ $argument }" (a pattern with spaces needs quotes)
usage-missing = missing { $argument }
usage-repeated = { $argument } is given twice
usage-conflict = { $argument } cannot be used with { $other }
usage-bad-value = "{ $value }" is not a valid value for { $argument }
usage-no-value = { $argument } needs a value
usage-other = cannot read the command line: { $reason }
usage-try = { $problem }; try { $suggestion }
usage-see-help = { $problem }; see --help

## Help

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
help-lifeplus = Life+: Shcheglov's two-colour Life on a chessboard
help-lifeplus-examples =
    lifeplus run h345
    lifeplus explain "white: d5; black: d34"
    lifeplus help run
help-help = Show the help of a command
help-arg-help = Show this help
help-arg-version = Show the version
help-arg-lang = The language of the output (default: the locale's)
help-arg-json = Print the result as JSON
help-arg-pattern = Chess notation such as "white: h345; black: g4", a file, or - for standard input
help-arg-board = The size of the board (default: 8x8 for notation; for a file its own board, or else the plane)
help-arg-border = What happens at the edge (default: the file's own border, or else mirror)
help-arg-output = Write the result to this file, or to standard output if it is -
help-arg-format = The format of that file: rle or notation (default: by its extension, or else rle)
help-arg-threads = Use at most this many threads (default: one for each core)

## Boards

drawing-heading = Generation { $generation } · { $board }
drawing-score = { $colour ->
    [white] White
   *[black] Black
}: { $count } on the board, { $reserve } in reserve
drawing-extent = The counters span { $size } squares from { $corner }.
drawing-dots = A dot is a counter of either colour.
drawing-shades = A character covers { $width }×{ $height } squares; the denser it is, the more counters.

## lifeplus run

help-run = Advance a pattern and show or save the result
help-run-generations = How many generations to advance, such as 100, 10^6 or 2^40 (default: 1)
help-run-act = At generation N put a counter on (3:white+c3) or take one off (3:-c3); may be repeated
help-run-trace = List every generation in the author's notation
help-run-engine = auto, reference or dense; all give the same result (default: auto)
help-run-examples =
    lifeplus run h345 -g 2 --trace
    lifeplus run "a23 b124 c14 d23" -g 2^40
    lifeplus run soup.rle -g 1000 -o end.rle
run-progress = Running to generation { $goal }
run-reflections = Reflections: { $count }
run-position = Position: { $position }
run-trace-counts = white { $white }, black { $black }; reserves { $white_reserve } and { $black_reserve }
run-stopped = reached generation { $reached } of { $goal }
run-stopped-unsaved = { $stop }; { $file } was not written
run-act-invalid = write an act like 3:white+c3 or 3:-c3
run-act-outside = this run covers only generations { $first } to { $last }; set its length with -g
run-stdout-taken = -o - fills standard output, so it cannot be used with --json or --trace
run-trace-too-long = --trace with --json is limited to { $limit } generations
