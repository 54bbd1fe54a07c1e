engine-unknown = unknown engine "{ $text }"
engine-needs-board = the { $engine } engine runs bounded boards only, and this pattern is on the unbounded plane
