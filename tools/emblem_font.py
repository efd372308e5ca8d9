"""Rebuilds render/assets/emblems.* and their credits from an unpacked npm package.

Needs fonttools. Usage: python tools/emblem_font.py GAME_ICONS_PACKAGE (see docs/pictures.md)
"""

import argparse
import json
import textwrap
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.svgLib import SVGPath

ASSETS = Path(__file__).resolve().parent.parent / "render" / "assets"
# By their author, whose folder they are in at https://github.com/game-icons/icons.
EMBLEMS = {
    "Cathelineau": "battleship holy-oak",
    "DarkZaitzev": "chameleon-glyph",
    "Delapouite": """
        apollo-capsule camel classical-knowledge cryo-chamber factory floating-platforms forest
        habitat-dome observatory spider-bot sun-priest three-friends water-tower
        wind-turbine
    """,
    "GeneralAce135": "shepherds-crook",
    "Lorc": """
        atomic-slashes black-hole-bolas capitol drill laurels lotus magic-portal
        molecule orbital owl radioactive time-trap treasure-map wolf-head
    """,
    "Skoll": "atom chess-king zeppelin",
}
NOTICE = """\
emblems.otf holds icons from https://game-icons.net, licensed under Creative Commons
Attribution 3.0 Unported (CC BY 3.0): https://creativecommons.org/licenses/by/3.0/

They were converted to a font, and are recoloured and scaled in the pictures.
"""
# An icon is 512 wide, and a font's points are whole numbers.
SCALE = 4
EM = 512 * SCALE
PRIVATE_USE = 0xE000
EPOCH = timestampSinceEpoch(0)


def write_font(bodies: dict[str, str], target: Path) -> dict[str, int]:
    """Makes a glyph of each SVG body, and returns their code points."""
    outlines = {".notdef": T2CharStringPen(EM, None).getCharString()}
    for name, body in bodies.items():
        pen = T2CharStringPen(EM, None)
        SVGPath.fromstring(f"<svg>{body}</svg>", (SCALE, 0, 0, -SCALE, 0, EM)).draw(pen)
        outlines[name] = pen.getCharString()
    codepoints = {name: PRIVATE_USE + index for index, name in enumerate(bodies)}
    builder = FontBuilder(EM, isTTF=False)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({point: name for name, point in codepoints.items()})
    builder.setupCFF("Emblems", {}, outlines, {})
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (EM, 0)))
    builder.setupHorizontalHeader(ascent=EM, descent=0)
    builder.setupNameTable({"familyName": "Emblems", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    # With fixed dates, the same icons give the same bytes.
    builder.updateHead(created=EPOCH, modified=EPOCH)
    builder.font.recalcTimestamp = False
    builder.save(target)
    return codepoints


def credits_text() -> str:
    paragraphs = (
        textwrap.fill(
            f"Icons made by {author}: {', '.join(names.split())}.", 96, break_on_hyphens=False
        )
        for author, names in EMBLEMS.items()
    )
    return "\n".join([NOTICE, "\n\n".join(paragraphs), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="@iconify-json/game-icons")
    known = json.loads((parser.parse_args().package / "icons.json").read_bytes())["icons"]
    names = sorted(" ".join(EMBLEMS.values()).split())
    codepoints = write_font({name: known[name]["body"] for name in names}, ASSETS / "emblems.otf")
    (ASSETS / "emblems.json").write_text(json.dumps(codepoints, indent=2) + "\n", encoding="utf-8")
    (ASSETS / "LICENSE-GameIcons.txt").write_text(credits_text(), encoding="utf-8")


if __name__ == "__main__":
    main()
