"""The solo opponents and their levels, as the lobby and `/game new` offer them."""

from engine.modules import OWN_MIX, SoloLevel
from render.catalogue import N_, _
from render.words.hooks import WORDS, SoloWords
from render.words.names import name


def opponent_name(module: str) -> str:
    """What the automaton of this module is called. No two are called the same."""
    return name(module)


def argument_description() -> str:
    """What `/game new` says of its `solo` argument. Untranslated, as Discord wants it."""
    # Translators: Shown by Discord with a command. At most 100 characters.
    return N_("Play alone, against this opponent and at this level")


def choice_name(level: SoloLevel) -> str:
    """A level among the choices of that argument. Untranslated, too."""
    return _words_for(level).levels[level.key].with_opponent


def short_label(level: SoloLevel) -> str:
    """A level with its opponent, in few enough words for a phone's menu."""
    if level.key == OWN_MIX:
        return f"{opponent_name(level.modules[0])}: {level_name(level)}"
    return _(choice_name(level))


def level_label(level: SoloLevel) -> str:
    """A level with its opponent, among a game's options."""
    return _(_words_for(level).label).format(level=level_name(level))


def level_name(level: SoloLevel) -> str:
    """A level without its opponent."""
    if level.key == OWN_MIX:
        # Translators: In place of a solo level's name, such as "Hard".
        return _("own options")
    return _(_words_for(level).levels[level.key].alone)


def level_about(level: SoloLevel) -> str:
    """What sets a level apart, in a line for that menu."""
    if level.key == OWN_MIX:
        # Translators: A variant in a menu: its name, or what it means. At most 100 characters.
        return _("You choose each of its ways to be harder")
    last_line = WORDS[level.modules[0]].lobby[level.modules[-1]]
    return _(_words_for(level).levels[level.key].about or last_line.about)


def _words_for(level: SoloLevel) -> SoloWords:
    words = WORDS[level.modules[0]].solo
    assert words, f"{level.modules[0]} has an automaton, and so needs `solo` words"
    return words
