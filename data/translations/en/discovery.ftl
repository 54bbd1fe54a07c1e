discovery-busy = the server runs at most { $limit } censuses, sweeps and searches at once; stop one, or try again later
discovery-range = here { $setting ->
    [side] a side of the board
    [soups] the number of soups
    [points] the number of points
    [period] the period
    [population] the number of counters
    [corner] the side of the corner
   *[seconds] the time in seconds
} must be from { $least } to { $most }
