help-completions = Print a script that completes commands and options in a shell
help-completions-shell = The shell
help-completions-examples =
    lifeplus completions bash > ~/.local/share/bash-completion/completions/lifeplus
    lifeplus completions fish > ~/.config/fish/completions/lifeplus.fish

help-man = Print the manual page
help-man-examples =
    lifeplus man | man -l -
    lifeplus man > ~/.local/share/man/man1/lifeplus.1
man-exit-status = 0 on success, 1 for bad input or a failure, 2 for bad usage, and 130 after Ctrl-C.
