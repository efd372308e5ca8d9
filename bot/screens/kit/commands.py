"""Declaring a slash command, beside the function that answers it.

    @command("stats", N_("Games, wins and scores"), section=Section.YOURS)
    async def show_stats(
        request: Request, player: Annotated[Person | None, Argument(N_("Whose"))] = None
    ) -> Screen: ...

An argument is a `str`, `int`, `bool` or `Person`, and is optional if it has a default. For a
command that is about one game, see `game_command`.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from types import NoneType
from typing import Annotated, NamedTuple, TypeVar, get_args, get_origin

from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from render.catalogue import N_

Answer = Callable[..., Awaitable[Screen]]
F = TypeVar("F", bound=Answer)


class Section(Enum):
    """The lines of the list of commands in `/help`."""

    LEARN = N_("**Learn**: {commands}")
    MOVE = N_("**Move**: {commands}")
    THINK = N_("**Think**: {commands}")
    LOOK = N_("**Look**: {commands}")
    YOURS = N_("**Yours**: {commands}")
    SERVER = N_("**This server**: {commands}")


class Audience(Enum):
    """To whom Discord offers a command. A server can overrule that, so commands check as well."""

    ANYONE = auto()
    IN_SERVERS = auto()
    MANAGERS = auto()


class Suggestion(NamedTuple):
    """What Discord shows while an argument is being typed, and what picking it fills in."""

    label: str
    value: str


# From what has been typed so far.
Suggest = Callable[[Request, str], Awaitable[Sequence[Suggestion]]]


@dataclass(frozen=True, eq=False)
class Argument:
    """What Discord is told of a command's argument. Its texts are untranslated."""

    # Functions are called when the bot starts, for what depends on the modules or languages.
    description: str | Callable[[], str]
    # The name of each value, if only these are allowed.
    choices: Callable[[], Mapping[str, str]] | None = None
    suggest: Suggest | None = None
    # The least and the most, of a number or of a text's length.
    between: tuple[int, int] | None = None


class Parameter(NamedTuple):
    """An argument, with what the answering function's signature says of it."""

    name: str
    kind: type
    required: bool
    argument: Argument


@dataclass(frozen=True)
class Command:
    """A slash command. `answer` takes the request, and by name the arguments that were given."""

    # With its group's name first, if it has one: "game new".
    name: str
    description: str
    section: Section | None
    parameters: Sequence[Parameter]
    answer: Answer
    audience: Audience = Audience.ANYONE


COMMANDS: dict[str, Command] = {}
# The description of each group of commands, by its name.
GROUPS: dict[str, str] = {}


def command(
    name: str,
    description: str,
    *,
    section: Section | None = None,
    audience: Audience = Audience.ANYONE,
) -> Callable[[F], F]:
    """Declares the decorated function as a command. `/help` lists it if it has a `section`."""

    def declare(answer: F) -> F:
        parameters = list(parameters_of(answer))
        add_command(Command(name, description, section, parameters, answer, audience))
        return answer

    return declare


def command_group(name: str, description: str) -> None:
    GROUPS[name] = description


def add_command(declared: Command) -> None:
    if declared.name in COMMANDS:
        raise ValueError(f"the command {declared.name!r} is declared twice")
    COMMANDS[declared.name] = declared


def parameters_of(answer: Answer) -> Iterator[Parameter]:
    """The function's parameters that are annotated with an `Argument`."""
    for name, parameter in inspect.signature(answer).parameters.items():
        if get_origin(parameter.annotation) is Annotated:
            annotation, argument = get_args(parameter.annotation)
            (kind,) = set(get_args(annotation) or [annotation]) - {NoneType}
            yield Parameter(name, kind, parameter.default is parameter.empty, argument)
