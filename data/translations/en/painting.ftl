painting-unknown = unknown colouring "{ $text }"; choose random, halves, parts, white or black
painting-too-large = the pattern is too large for the colouring "{ $painting }", which visits every counter; halves, white and black work at any size
    .page = the pattern is too large to colour at random or by parts; the other colourings work at any size
parts-too-many = the pattern is too large to split into parts: it has more than { $limit } unbroken lines of counters
window-size = the number of pixels in a picture must be from 1 to { $limit }
window-scale = a pixel can be at most 2^{ $limit } squares a side
