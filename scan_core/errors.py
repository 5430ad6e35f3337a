"""The errors that callers are meant to catch."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause and the cure."""


class TooLittleDataError(InputError):
    """The input is well formed, but holds too little to learn from."""
