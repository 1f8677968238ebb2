"""Cut Andika down to the Latin letters, for the spelling sheets to embed.

    apt-get install fonts-sil-andika
    pip install 'fonttools[woff]'
    python scripts/make_font.py /usr/share/fonts/truetype/andika

Its licence reserves the name Andika for the whole font, so the result has another.
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).parents[1] / "query/publish/templates/font"
LETTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "ẞ–—‘’‚“”„•…€→←\u202f"

for style in ("Regular", "Bold"):
    font = TTFont(Path(sys.argv[1], f"Andika-{style}.ttf"), recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False, name_IDs=[0, 1, 2, 4, 6]))
    subsetter.populate(text=LETTERS)
    subsetter.subset(font)
    for name in font["name"].names:
        if name.nameID:  # The first is the copyright.
            name.string = str(name).replace("Andika", "Classroom")
    font.flavor = "woff2"
    font.save(FOLDER / f"{style.lower()}.woff2")
