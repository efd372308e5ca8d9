"""What a message shows and offers. How that is laid out in Discord is up to `bot.chat`."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from bot.screens.kit.press import Press
from render.catalogue import language
from render.pictures import Picture
from render.words.options.prompts import Prompt

MENU_OPTIONS = 25
# The most room that news is given: about a phone's screen of catching up.
NEWS_LIMIT = 900
# Marks what the tutorial wants pressed.
POINTER = "👉"


# The controls.


class Style(Enum):
    """How much a button stands out, and whether it invites or warns."""

    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    press: Press
    style: Style = Style.PLAIN
    icon: str = ""


@dataclass(frozen=True)
class Option:
    """One entry of a menu."""

    label: str
    value: str
    description: str = ""
    default: bool = False
    icon: str = ""


@dataclass(frozen=True)
class Menu:
    """A drop-down menu of at most `MENU_OPTIONS` options."""

    placeholder: str
    press: Press
    options: Sequence[Option]
    # How many may be ticked.
    least: int = 1
    most: int = 1
    # Whether it may be left out where room runs short.
    spare: bool = False


# A home is a text channel or a forum.
PickedFrom = Literal["people", "roles", "channels", "homes"]


@dataclass(frozen=True)
class Picker(Menu):
    """A menu that Discord fills with the server's people, roles or channels. Its values are ids."""

    options: Sequence[Option] = ()
    of: PickedFrom = "people"
    picked: Sequence[int] = ()


def parts_menu(placeholder: str, press: Press, prompt: Prompt, chosen: str | None) -> Menu:
    """The menu in which the parts of a pick are ticked. `chosen` is the key of the pick so far."""
    picked = (chosen or "").partition(":")[2].split("+")
    options = [Option(p.label, p.key, default=p.key in picked, icon=p.icon) for p in prompt.parts]
    return Menu(placeholder, press, options, most=prompt.most_parts)


@dataclass(frozen=True)
class ButtonList:
    """Buttons with long labels, to be read one below the other."""

    buttons: Sequence[Button]


# A plain sequence is a group of buttons that belong together.
Control = Sequence[Button] | Menu | ButtonList


# The body.


@dataclass(frozen=True)
class News:
    """What has happened since the reader last looked."""

    # The news as one text of about so many characters at most. It is empty if there is none.
    within: Callable[[int], str]
    # Whether the log tells more than this does.
    is_abridged: bool = False


@dataclass(frozen=True)
class Story:
    """A narration that is the screen's subject, and so gets all the room that is left."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Facts:
    """What is worth knowing before answering. It may be set aside where room runs short."""

    lines: Sequence[str]
    # Whether to keep it near the buttons, in a layout whose options can be taller than a phone.
    at_hand: bool = False


@dataclass(frozen=True)
class Question:
    """The game's question to the reader, with all of its options."""

    prompt: Prompt
    # The press that picks an option, and the one that ticks the parts of a Warp pick.
    answer: Press
    answer_in_parts: Press
    # The keys of the option that is picked already, and of the one to point at.
    sealed: str | None = None
    recommended: str | None = None


@dataclass(frozen=True)
class Passage:
    """Lines that stay together at the end of the body, however long they are."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Aside:
    """Lines that are set apart from the body, such as a board in words."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Showcase:
    """The place of the screen's picture, with the buttons that swap it for another.

    A screen that has this is a panel: what comes before it is read first, and what comes after it
    is what the reader acts on.
    """

    tabs: Sequence[Button] = ()


@dataclass(frozen=True)
class Described:
    """A button, and the line beside it that says what it does."""

    text: str
    button: Button


# A plain string is a line of text, in Discord's markdown.
Block = str | News | Story | Facts | Question | Passage | Aside | Showcase | Described


class Screen:
    """One message before it is laid out: a body to read, a picture and controls."""

    def __init__(
        self,
        *body: Block,
        controls: Sequence[Control] = (),
        picture: Picture | None = None,
        ping: Sequence[int] = (),
        download: tuple[str, bytes] | None = None,
    ) -> None:
        """`ping` are the users whose phones may ring. `download` is a file's name and bytes."""
        self.body = list(body)
        self.controls = list(controls)
        self.picture = picture
        self.ping = ping
        self.download = download
        # For a reply that shows progress: given the request, it waits for the next screen.
        self.sequel: Callable[..., Awaitable[Screen]] | None = None
        # The layout adds a few words of its own, and may be done after the language has changed.
        self.language = language()

    @property
    def is_panel(self) -> bool:
        return any(isinstance(block, Showcase) for block in self.body)

    def buttons(self) -> Iterator[Button]:
        """Its buttons, other than tabs and a question's options."""
        yield from (block.button for block in self.body if isinstance(block, Described))
        for control in self.controls:
            if isinstance(control, ButtonList):
                yield from control.buttons
            elif not isinstance(control, Menu):
                yield from control
