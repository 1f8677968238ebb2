"""The one family of exceptions. Each carries the exit status that the commands end with."""

from wordladder.messages import Message


class WordladderError(Exception):
    """The base of every error that wordladder raises on purpose. Its text is fit to show to a user.

    `option` is the name of the argument that it is about, if there is one.
    """

    status = 2

    def __init__(self, message: str = "", option: str | None = None) -> None:
        self.message = Message(message)  # A front spells the options in it in its own way.
        self.option = option
        super().__init__(str(self.message))


class ImpossibleError(WordladderError):
    """The error for a request that cannot be met."""

    status = 1


class InputError(WordladderError):
    """A word, list, board, statement or option is wrong, or past a limit."""

    status = 2


class OptionError(InputError):
    """An option is wrong, so that no other line of a batch would fare better."""


class UnknownWordError(InputError):
    """A word is not in the lexicon."""


class IndexFileError(WordladderError):
    """The index is missing, damaged, too new or cannot be written."""

    status = 3


class GaveUpError(WordladderError):
    """The timeout passed, or a bounded search ended with nothing."""

    status = 4


def located(error: WordladderError, where: object, advice: str = "") -> WordladderError:
    """Return the same error, with a file or a line named before it, and any advice after it."""
    return type(error)(f"{where}: {error.message.marked}{advice}", error.option)


class About:
    """A context manager that sets `option` on any `InputError` raised inside it that names none."""

    def __init__(self, option: str) -> None:
        self._option = option

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError) and error.option is None:
            error.option = self._option
