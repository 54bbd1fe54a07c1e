engine-unknown = unknown engine "{ $text }"
engine-needs-board = the { $engine } engine runs bounded boards only, and this pattern is on the unbounded plane
engine-needs-plane = the { $engine } engine runs the unbounded plane only, and this pattern is on a bounded board
engine-reference-too-large = the reference engine takes at most { $limit } counters; choose another
engine-over-budget = the pattern has outgrown the memory budget of { $mebibytes } MiB; raise it with --memory
engine-over-share = the pattern has outgrown the { $mebibytes } MiB that one page may use to run it; the command line takes more
engine-too-wide = the pattern has spread past the limit of 2^{ $exponent } squares a side
engine-past-coordinate-limit = the pattern has reached the coordinate limit of ±2^62; only the hashlife engine can take it further
