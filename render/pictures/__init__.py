"""A view in, a PNG with alt text out. Safe to call from several threads; see docs/pictures.md.

`names` is by seat. The changes that `events` made are marked in white. Importing any part of
this package hands the modules' pictures to its core.
"""

from render.pictures import modules
from render.pictures.boards.main_board import draw_main_board
from render.pictures.boards.module import draw_module
from render.pictures.boards.offer import draw_offer
from render.pictures.boards.overview import draw_overview
from render.pictures.boards.player import draw_player
from render.pictures.boards.review import draw_review
from render.pictures.boards.scores import draw_scores
from render.pictures.boards.table import draw_table
from render.pictures.boards.timeline import draw_timeline
from render.pictures.boards.warp import draw_warp
from render.pictures.guides.emoji import draw_emoji, emoji_keys
from render.pictures.guides.entry import draw_entry
from render.pictures.guides.key import draw_key
from render.pictures.guides.short_key import draw_short_key
from render.pictures.kit.artwork import ARTWORK
from render.pictures.kit.canvas import Picture
from render.pictures.parts import hooks
from render.pictures.server.ranking import Ranking, RankingRow, draw_ranking
from render.pictures.server.rating_history import draw_rating_history

__all__ = [
    "EMOJI",
    "Picture",
    "Ranking",
    "RankingRow",
    "draw_emoji",
    "draw_entry",
    "draw_key",
    "draw_main_board",
    "draw_module",
    "draw_offer",
    "draw_overview",
    "draw_player",
    "draw_ranking",
    "draw_rating_history",
    "draw_review",
    "draw_scores",
    "draw_short_key",
    "draw_table",
    "draw_timeline",
    "draw_warp",
]

hooks.PICTURES.add(*modules.BUILT_IN)
ARTWORK.add(*modules.BUILT_IN)

# What the bot uploads when it starts.
EMOJI = emoji_keys()
