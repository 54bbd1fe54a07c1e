help-completions = Вывести скрипт автодополнения команд и параметров для оболочки
help-completions-shell = Оболочка
help-completions-examples =
    lifeplus completions bash > ~/.local/share/bash-completion/completions/lifeplus
    lifeplus completions fish > ~/.config/fish/completions/lifeplus.fish

help-man = Вывести страницу руководства man
help-man-examples =
    lifeplus man | man -l -
    lifeplus man > ~/.local/share/man/man1/lifeplus.1
man-exit-status = 0 при успехе, 1 при неверных данных или сбое, 2 при неверном вызове и 130 после Ctrl-C.
