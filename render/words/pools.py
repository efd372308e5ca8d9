"""What lies in the Recruit and Mine pools."""

from collections import Counter

from engine.model.goods import bundle
from engine.model.state import State
from render.words.names import goods_text


def recruit_pool_text(state: State) -> str:
    return goods_text(bundle(state.recruit_pool))


def mine_pool_text(state: State) -> str:
    return goods_text(bundle(Counter(state.mine_pool)))
