"""The one palette of all of tide's pictures. Each ramp goes from dark to light."""

from pixel_art import Palette

palette = Palette()
INK = palette.add("180f2c")[0]
WHITE = palette.add("6c6c9c a4a4c8 d8d8e8 fffcf0")
GOLD = palette.add("8c4420 d08420 f8c430 fff088")
RED = palette.add("501434 90203c d43c40 f87858")
GINGER = palette.add("c05428 f08c3c")
PINK = palette.add("d860a0 ffa8c8")
BLUE = palette.add("1c3468 285898 4088c0 78c0e0")
TEAL = palette.add("184450 28706c 48a088 8cd0a8")
PLASTER = palette.add("6c405c b88488 ecc0a8 fce8c8")
WOOD = palette.add("2c1830 543038 885040 bc8050 e8b878")
GRASS = palette.add("143840 206040 3c9440 7cc848 ccec70")
SANDSTONE = palette.add("2c1c38 482844 744050 a86458 d4946c f4c890")
GRANITE = palette.add("1c1430 302444 4c3858 74546c a47c80 e0ac94")
BASALT = palette.add("0c0c20 141830 202c48 344868 547090 88a8c0")
MOSS = palette.add("0c2030 143c44 206058 389070 78c898")

DAY = palette.add("2460c8 3078d8 4494e8 64b0f0 8cccf8 b8e4f8 e4f4f0")
CLOUD = palette.add("8cb0e4 b0ccf0 dcecfc ffffff")
DAY_SEA = palette.add("2064b0 287cc0 3898d0 58b4dc 90d4ec")
CHALK = palette.add("5878b0 7090c0 94acd0 c0cce0 e8e8e8")
DOWNS = palette.add("387890 489890 70b898 a4d4a4")

DUSK = palette.add("34246c 542c80 843888 b84884 e46478 f88c6c ffb870 ffe098")
DUSK_SEA = palette.add("3c2c70 583880 84488c c06488 f89880")
HAZE = palette.add("40285c 583068 743c78 984c80 c46884")

NIGHT = palette.add("080c28 0c1438 142050 1c3068 284880 386898 5890b0")
AURORA = palette.add("184868 20707c 38a090 70d8a8")
MOON = palette.add("d0dcd8 f8fce8")
BEAM = palette.add("ffd86038 ffe07070 fff0a0b0")

WATER = palette.add("082868b0 0c3880a0 10509890 1870b088 2898c888 48c8e098")
FOAM = palette.add("90e8f8d8 ffffff")
SHOAL = palette.add("08205098")[0]
