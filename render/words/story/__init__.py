"""Events as narration: told in full, or as news that is ranked and folded to fit."""

from render.words.story.digest import Digest as Digest
from render.words.story.lines import Setting as Setting
from render.words.story.lines import narrate as narrate
from render.words.story.lines import tell as tell
from render.words.story.table import totals_text as totals_text
from render.words.story.table import winners_text as winners_text
