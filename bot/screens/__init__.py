"""What a player sees and can press or type. Nothing here imports Discord.

Commands and verbs declare themselves in the files of this package. All of those are imported
here, so that any screen can lead to any other.
"""

import pkgutil
from importlib import import_module

for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
