"""Help with Wordle and Spelling Bee. The names in __all__ are public; every module is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from .base.errors import InputError

if TYPE_CHECKING:
    from .service.public_bee import solve_bee
    from .service.public_wordle import review_wordle, solve_wordle

__all__ = ["InputError", "review_wordle", "solve_bee", "solve_wordle"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the page starts one game without importing the other.
    if name in __all__:
        module = ".service.public_wordle" if name.endswith("wordle") else ".service.public_bee"
        return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
