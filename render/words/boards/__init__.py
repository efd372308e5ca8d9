"""Every board as text: the same facts as the pictures, in words that can be read aloud.

`players` are written as given. The Era and phase are left to the screen's heading.
"""

from render.words.boards.holdings import holdings_text
from render.words.boards.main_board import main_board_lines
from render.words.boards.offer import offer_lines
from render.words.boards.player import player_lines
from render.words.boards.position import waiting_line
from render.words.boards.scores import era_score_lines, score_lines
from render.words.boards.speech import TEXT_LIMIT
from render.words.boards.table import table_lines
from render.words.boards.timeline import timeline_lines
from render.words.boards.warp import warp_lines

__all__ = [
    "TEXT_LIMIT",
    "era_score_lines",
    "holdings_text",
    "main_board_lines",
    "offer_lines",
    "player_lines",
    "score_lines",
    "table_lines",
    "timeline_lines",
    "waiting_line",
    "warp_lines",
]
