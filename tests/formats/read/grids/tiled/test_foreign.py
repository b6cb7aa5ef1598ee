"""Maps that were not made with our tiles."""

import pytest

from libjaeger import FormatError, Thing, load_labyrinth, load_level

TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="things.tsx"/>
 <tileset firstgid="9"><tileoffset x="16" y="0"/><tile id="0" type="vase"/></tileset>
 <layer name="Ground" width="4" height="3">
  <data encoding="csv">1,1,1,1, 1,4,4,1, 1,1,1,1</data></layer>
 <layer name="Walls" width="4" height="3">
  <data encoding="csv">0,0,0,2, 0,2,0,0, 0,0,0,0</data></layer>
 <objectgroup name="Objects">{}</objectgroup>
</map>"""
TSX = """<tileset><tile id="8" type="dragon"/><tile id="2" type="chest"><properties>
 <property name="loot" type="class"><properties><property name="gold" type="int" value="3"/>
 </properties></property></properties></tile></tileset>"""
PLAYER = '<object id="1" name="Player" x="40" y="40"/>'


@pytest.fixture
def saved(tmp_path):
    def save(objects=PLAYER):
        (tmp_path / "things.tsx").write_text(TSX)
        (tmp_path / "map.tmx").write_text(TMX.format(objects))
        return tmp_path / "map.tmx"

    return save


def test_the_refusal_lists_the_layers(saved):
    with pytest.raises(FormatError, match=r"--wall-layer.*'Ground', 'Walls'"):
        load_labyrinth(saved())
    with pytest.raises(FormatError, match=r"'Rock'.*Ground.*Walls"):
        load_labyrinth(saved(), wall_layer="Rock")


@pytest.mark.parametrize(
    ("options", "rock"),
    [({"wall_layer": "Walls"}, [(0, 3), (1, 1)]), ({"wall_letters": "3"}, [(1, 1), (1, 2)])],
)
def test_a_layer_or_some_tiles_are_rock(saved, options, rock):
    labyrinth = load_labyrinth(saved(), strict=True, **options)
    assert list(zip(*(~labyrinth.floor).nonzero(), strict=True)) == rock
    assert labyrinth.entrance == (2, 2)


def test_tile_objects_keep_to_tileds_specification(saved):
    objects = (
        f'<object id="{gid}" gid="{gid}" x="0" y="16" width="16" height="16"/>' for gid in (3, 9)
    )
    level = load_level(saved(PLAYER + "".join(objects)), wall_layer="Walls")
    chest = Thing((0, 0), "chest", (("loot", (("gold", 3),)),))
    assert level.entities == (chest, Thing((0, 1), "vase"))
