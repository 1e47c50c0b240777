"""Draws the tiles, the hero and the three Tiled maps of docs/game.md into this folder."""

from pathlib import Path

from pixel_art import Canvas, Palette, sheet, sprite

HERE = Path(__file__).parent
SIDE = 16

# The tiles, in order: moss, rock, a ledge, a coin, spikes and the door. @ is the start.
TILES = "#%-o^D"
LEVELS = (
    """
    ...............................
    ...............ooo.............
    ..............-----............
    .........oo....................
    ........----..........o.o......
    .....................#####.....
    .@..o.o.......o.....#%%%%%#..D.
    ###########..#######%%%%%%%####
    %%%%%%%%%%%^^%%%%%%%%%%%%%%%%%%
    """,
    """
    .............................D.
    ....................oo......###
    ..............o....----..--.%%%
    .............---............%%%
    ........oo..................%%%
    .......####.................%%%
    .@...##%%%%..o.o.o..........%%%
    #####%%%%%%########^^^^^^^^^%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    """,
    """
    ...............................
    ..............o................
    .........o...--...o............
    ........--.......--............
    .....o................o........
    ....--...............--......D.
    .@.......................--.###
    ###^^^^^^^^^^^^^^^^^^^^^^^^^%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    """,
)

HEAD = "..rrrr.. .rrrrrrr .hssks.. .sssss.. ..sss... .bbbbb.. sbbbbbs. .bbbbb.."
LEGS = (".hh.hh.. .hh.hh..", "hh...hh. h.....hh", "..hhh... ..hhh...", ".hh..hh. hh......")


def tiles(colors: Palette) -> Canvas:
    rock = colors.add("34284c 483860 5c4c78")
    moss, light, wood, gold, steel, dark = colors.add("389858 80d868 a86838 ffd038 c4d0e4 100c20")
    art = [Canvas(SIDE, SIDE) for _ in TILES]
    top, inside, ledge, coin, spikes, door = art
    for block in (top, inside):
        block.shade(block.x >= 0, rock, block.noise(1, 4), 0.5)
    top.paint(top.y < 4 + top.x // 2 % 2, moss)
    top.paint(top.y < 2, light)
    ledge.paint(ledge.y < 4, wood)
    ledge.paint(ledge.y < 1, gold)
    coin.paint(coin.ellipse(7.5, 7.5, 4, 5), gold)
    coin.paint(coin.rect(7, 5, 2, 6), wood)
    spikes.paint(spikes.y > 1 + 4 * abs(spikes.x % 8 - 3.5), steel)
    for radius, color in ((7, wood), (5, dark)):
        door.paint(door.ellipse(7.5, 7, radius) | door.rect(8 - radius, 7, 2 * radius, 9), color)
    return sheet(art)


def hero(colors: Palette) -> Canvas:
    """Standing, two steps and a jump."""
    key = dict(zip("rshkb", colors.add("f84830 ffc8a0 8c5010 100c20 30a8ff")))
    return sheet([sprite(f"{HEAD} {legs}", key) for legs in LEGS])


def tiled_map(drawing: str) -> str:
    rows = ["." * len(drawing.split()[0])] * 6 + drawing.split()
    rows = [f"%{row}%" for row in rows]
    cells = ",\n".join(",".join(str(TILES.find(cell) + 1) for cell in row) for row in rows)
    y, x = divmod("".join(rows).index("@"), len(rows[0]))
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16" backgroundcolor="#181430">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer id="1" name="ground" {size}><data encoding="csv">
{cells}
</data></layer>
 <objectgroup id="2" name="places">
  <object id="1" name="start" x="{x * SIDE + 4}" y="{y * SIDE + 6}" width="8" height="10"/>
 </objectgroup>
</map>
"""


TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="tiles.png" width="96" height="16"/>
 <tile id="2" type="ledge"/>
 <tile id="3" type="coin"/>
 <tile id="4" type="spikes"/>
 <tile id="5" type="door"/>
</tileset>
"""


def main() -> None:
    for name, draw in (("tiles", tiles), ("hero", hero)):
        colors = Palette()
        draw(colors).save(HERE / f"{name}.png", colors)
    (HERE / "tiles.tsx").write_text(TILESET)
    for number, drawing in enumerate(LEVELS, 1):
        (HERE / f"level{number}.tmx").write_text(tiled_map(drawing))


if __name__ == "__main__":
    main()
