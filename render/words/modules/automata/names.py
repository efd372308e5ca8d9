"""The names of the automata's Actions, and of what the lobby says of more than one."""

from render.catalogue import N_
from render.words.hooks import LobbyLine

# Translators: An Action of a solo opponent. It stands alone and is put into sentences as it is.
NAMES = {
    "construct_power_plant": N_("Construct a Power Plant"),
    "construct_factory": N_("Construct a Factory"),
    "construct_life_support": N_("Construct a Life Support"),
    "construct_lab": N_("Construct a Lab"),
    "construct_superproject": N_("Construct a Superproject"),
    "remove_anomaly": N_("Remove an Anomaly"),
    "genius_or_research": N_("Genius or Research"),
    "reboot": N_("Reboot"),
}

# Translators: A level of a solo opponent.
STANDARD, HARD, BRUTAL = N_("Standard"), N_("Hard"), N_("Brutal")
# Translators: A variant in a menu: its name, or what it means. At most 100 characters.
SMALL_COUNCIL = LobbyLine(
    N_("One Council space"), N_("The right World Council space is closed to both of you")
)
WRONG_PLAYERS = N_(
    "A solo opponent plays against one person and nobody else. The host can remove the other "
    "seats, or turn solo off, with `/game options`."
)
