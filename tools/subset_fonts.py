"""Rebuilds the fonts in render/assets from three unpacked npm packages. Needs fonttools.

Usage: python tools/subset_fonts.py BARLOW STENCIL MDI (see docs/pictures.md)
"""

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "render" / "assets"
WEIGHTS = {"medium": "500Medium", "semibold": "600SemiBold", "bold": "700Bold"}
ICONS = """
    account account-group account-plus alert anchor arm-flex arrow-right-thick bank bomb brain
    briefcase bullhorn cancel cards check-bold city-variant cog compass crosshairs-gps crown
    dice-5 dice-multiple dna earth emoticon-happy eye fire flag flask-empty hammer
    help history infinity leaf lightbulb-on lightning-bolt lock memory
    office-building pickaxe radar refresh rocket-launch scale-balance shield skull star
    swap-horizontal-bold sword-cross test-tube timer-sand trophy water
    water-plus weather-hurricane wrench
"""


def write_subset(source: Path, target: Path, codepoints: Iterable[int] | None = None) -> None:
    """Keeps the given characters, or all of them, and of the layout features only kerning."""
    font = TTFont(source, recalcTimestamp=False)
    # The missing-glyph box stays: it is how the renderer tells what it cannot draw.
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs = ["*"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap() if codepoints is None else codepoints)
    subsetter.subset(font)
    font.save(target)


def icon_codepoints(stylesheet: Path) -> dict[str, int]:
    rule = r'\.mdi-([\w-]+)::before \{\s*content: "\\(\w+)"'
    known = dict(re.findall(rule, stylesheet.read_text(encoding="utf-8")))
    return {name: int(known[name], 16) for name in sorted(ICONS.split())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("barlow", type=Path, help="@expo-google-fonts/barlow-semi-condensed")
    parser.add_argument("stencil", type=Path, help="@expo-google-fonts/saira-stencil-one")
    parser.add_argument("mdi", type=Path, help="@mdi/font")
    folders = parser.parse_args()

    for weight, style in WEIGHTS.items():
        source = folders.barlow / style / f"BarlowSemiCondensed_{style}.ttf"
        write_subset(source, ASSETS / f"barlow-{weight}.ttf")

    source = folders.stencil / "400Regular" / "SairaStencilOne_400Regular.ttf"
    write_subset(source, ASSETS / "saira-stencil.ttf")

    icons = icon_codepoints(folders.mdi / "css" / "materialdesignicons.css")
    source = folders.mdi / "fonts" / "materialdesignicons-webfont.ttf"
    write_subset(source, ASSETS / "icons.ttf", icons.values())
    (ASSETS / "icons.json").write_text(json.dumps(icons, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
