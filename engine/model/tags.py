"""Tagged records: steps and events are saved under their class name in snake case."""

import re


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
