"""The network that ships with the engine."""

from functools import cache

from engine.agents.evaluation.network import Network, decode


@cache
def fitted_network() -> Network:
    # Imported here, so that a program with no computer player never unpacks it.
    from engine.agents.evaluation.weights import INPUTS, OUTPUTS

    inputs = {name: decode(row) for name, row in INPUTS.items()}
    return Network(inputs, [decode(unit) for unit in OUTPUTS])
