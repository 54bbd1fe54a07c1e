help-kolobok = Play Kolobok, a maze game
help-kolobok-maze = Play this maze instead of the built-in ones; repeat it for several
help-kolobok-seed = The number that fixes how the golovans roam (default: a new one, which is reported)
help-kolobok-autoplay = Let the autopilot play; with --json or in a pipe, without a screen and at full speed
help-kolobok-ticks = Stop the autopilot after so many ticks, 30 to a second (default without a screen: 100000)
help-kolobok-data = The folder where the best score is kept (default: lifeplus in your data folder)
help-kolobok-examples =
    lifeplus kolobok
    lifeplus kolobok --maze my-maze.txt
    lifeplus kolobok --autoplay --seed 7 --json

maze-file-too-large = a maze's file is past the limit of { $limit } KiB
maze-too-large = the maze is { $width }×{ $height }, past the limit of { $limit } a side
maze-too-many-golovans = this golovan is past the limit of { $limit }
maze-empty = there is no maze
maze-no-start = the maze has no start; put a K where Kolobok begins
maze-second-start = a second K; Kolobok has one start
maze-no-grain = the maze has no grain; put a . where one lies
maze-open-wall = the outer wall is open here
maze-unreachable-grain = Kolobok cannot reach this grain
maze-unreachable-golovan = this golovan is walled in
maze-unknown-symbol = "{ $symbol }" means nothing in a maze; use # for a wall, . for a grain, * for a magic grain, K, G or a space
maze-tab = a tab has no fixed width; use spaces
maze-unknown-field = "{ $field }" is not a maze's field; they are name, name.ru and version, and a comment begins with ;
maze-version = the maze is of version { $version }, and this Life+ reads version { $known }

kolobok-json-needs-autoplay = --json needs --autoplay
kolobok-no-terminal = Kolobok needs a terminal; without one, use --autoplay, or play in the page
kolobok-terminal-too-small = the terminal is { $size }, and this maze needs { $needed }; make the window larger or the font smaller
kolobok-interrupted = the game was left
kolobok-crowded = the server already has its limit of { $limit } games of Kolobok
kolobok-steering-damaged = its record is damaged
kolobok-steering-too-long = it has lasted more than { $minutes } minutes
kolobok-best-unreadable = the file is damaged, or from a later Life+
kolobok-best-not-kept = the best score is not kept: { $reason }
kolobok-report = Score { $score }; mazes cleared { $cleared }; lives lost { $lost }; seed { $seed }.

kolobok-score = Maze { $maze }/{ $mazes }   Lives { $lives }   Score { $score }
kolobok-score-and-best = { $score }   Best { $best }
kolobok-maze-name = { $name }
kolobok-keys = Arrows or WASD roll · Space pauses · R restarts · Q quits
kolobok-keys-autoplay = Autopilot · Space pauses · R restarts · Q quits
kolobok-welcome = Gather the grain, duck round corners. An arrow begins.
kolobok-paused = Paused
kolobok-ready = Ready…
kolobok-spotted = Spotted! Get round a corner!
kolobok-magic = Pustotels! Catch them!
kolobok-warning = They are turning back!
kolobok-caught = Caught!
kolobok-cleared = Every grain gathered!
kolobok-lost = The game is over. R plays again.
kolobok-won = Kolobok got away from them all! R plays again.
