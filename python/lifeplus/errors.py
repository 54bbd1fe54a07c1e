"""What Life+ raises and warns of."""


class Error(Exception):
    """The base of Life+'s own exceptions. Files fail with the usual `OSError`."""


class InvalidError(Error, ValueError):
    """The input is wrong, or asks for something that Life+ does not do."""


class LimitError(Error):
    """The input or the work is past a stated limit."""


class PatternWarning(UserWarning):
    """A pattern was read with doubts, or written in a format that cannot hold all of it."""
