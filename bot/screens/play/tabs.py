"""The tabs below the panel's picture, which swap it in one tap and keep the options."""

from bot.screens.kit.screen import Button, Style
from bot.screens.kit.verbs import verb_named
from bot.tables.model.table import Table
from engine import View
from render.catalogue import pgettext
from render.words.boards.module import boards_in_play, module_board_name
from render.words.names import name

# The board of the seat whose view it is.
OWN_BOARD = "player"


def boards_on_tabs(view: View, usual: str) -> list[str]:
    """The keys of all that the tabs can show. `usual` is the board that the panel opens with."""
    boards = ["main", "offer", "timeline", "overview", OWN_BOARD, usual, *_rivals(view)]
    return [*boards, "warp"] if _is_warping(view) else boards


def _is_warping(view: View) -> bool:
    return view.seat is not None and view.secret and view.position.state.phase == "warp"


def tabs(table: Table, view: View, usual: str, shown: str, since: int | None) -> list[Button]:
    """Five tabs. They carry `since`, so that the news stays as it is too."""

    def tab(label: str, board: str, *, is_open: bool = False) -> Button:
        subject = board if since is None else f"{board}/{since + 1}"
        style = Style.SUCCESS if is_open or board == shown else Style.PLAIN
        return Button(label, verb_named("tab").press(table.id, subject=subject), style)

    # Translators: A tab under the picture. Five share a phone's width, so at most 8 letters.
    labels = {
        "main": pgettext("tab", "Main"),
        "offer": pgettext("tab", "Offer"),
        "timeline": pgettext("tab", "Eras"),
        "overview": pgettext("tab", "Table"),
        "scores": pgettext("tab", "Score"),
        OWN_BOARD: pgettext("tab", "Me"),
        "rivals": pgettext("tab", "Rivals"),
    }
    found = [tab(labels["main"], "main"), tab(labels["offer"], "offer")]
    # A question's own picture takes the Timeline's place.
    if usual in boards_in_play(view.setup) and usual not in _rivals(view):
        found.append(tab(module_board_name(usual), usual))
    elif _is_warping(view):
        found.append(tab(name("warp"), "warp"))
    elif usual == "scores":
        found.append(tab(labels[usual], usual))
    else:
        found.append(tab(labels["timeline"], "timeline"))
    own = "overview" if view.seat is None else OWN_BOARD
    found.append(tab(labels[own], own))

    # One tab leafs through the rivals.
    rivals, label = _rivals(view), labels["rivals"]
    if shown not in rivals:
        return [*found, tab(label, rivals[0])]
    number = rivals.index(shown) + 1
    if len(rivals) > 1:
        label = f"{number}/{len(rivals)} →"
    return [*found, tab(label, rivals[number % len(rivals)], is_open=True)]


def _rivals(view: View) -> list[str]:
    """The other players' Paths, which are the keys of their boards, from the next seat on."""
    paths = [player.path for player in view.position.players]
    return paths if view.seat is None else paths[view.seat + 1 :] + paths[: view.seat]
