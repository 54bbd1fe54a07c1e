element-nothing-open = no pattern is open
element-link-too-long = this position is too large for a link
