"""Maps that Tiled itself has edited and saved."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from libjaeger import Direction, Gold, Level, Thing, load_level, save_level
from tests.formats.levels import FULL, ZSTD, Map, all_of
from tests.formats.samples import SAMPLE

pytestmark = pytest.mark.skipif(not shutil.which("tiled"), reason="needs Debian's package tiled")

# Each is the body of a script that is given the map as `map`.
EDITS = {
    "csv": "",
    "base64": "map.layerDataFormat = TileMap.Base64",
    "xml": "map.layerDataFormat = TileMap.XML",
    "gzip": "map.layerDataFormat = TileMap.Base64Gzip",
    "zlib": "map.layerDataFormat = TileMap.Base64Zlib",
    "zstd": "map.layerDataFormat = TileMap.Base64Zstandard",
    "infinite": "map.infinite = true; map.layerDataFormat = TileMap.Base64Zlib",
    "grouped": """
        const group = new GroupLayer("all");
        while (map.layerCount) {
            const layer = map.layerAt(0);
            map.removeLayerAt(0);
            layer.offset = Qt.point(-64, 32);
            group.addLayer(layer);
        }
        group.offset = Qt.point(64, -32);
        map.addLayer(group)""",
    "resized": "map.setSize(6, 5)",
    "beyond": """
        map.infinite = true;
        const edit = map.layerAt(0).edit(), tiles = map.layerAt(0).tileAt(0, 0).tileset;
        edit.setTile(-1, 1, tiles.tile(1));
        edit.setTile(0, 1, tiles.tile(14));
        edit.apply()""",
    "objects": """
        const layer = new ObjectGroup("mine"), key = new MapObject(), gate = new MapObject();
        map.addLayer(layer);
        key.shape = MapObject.Point; key.type = "key"; key.x = 100; key.y = 5;
        key.setProperty("opens", "north gate"); key.setProperty("shiny", true);
        gate.tile = map.layerAt(0).tileAt(0, 0); gate.name = "gate";
        gate.x = 96; gate.y = 64; gate.width = gate.height = 32;
        layer.addObject(key); layer.addObject(gate);
        for (let n = 0; n < map.layerCount; n++)
            if (map.layerAt(n).name == "gold") map.layerAt(n).objectAt(0).y += 64""",
}


def run(folder, *command):
    home = {f"XDG_{name}_HOME": str(folder / "home") for name in ("CONFIG", "DATA", "CACHE")}
    env = os.environ | home | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    """Tiled runs scripts from a shell only as formats to export to, so the edits are one."""
    folder = tmp_path_factory.mktemp("tiled")
    save_level(FULL, folder / "a.tmj")
    steps = "".join(
        f"{{ const map = json.read({json.dumps(str(folder / 'a.tmj'))}); {script};"
        f" json.write(map, {json.dumps(str(folder / f'{name}.tmj'))});"
        f" tiled.mapFormat('tmx').write(map, {json.dumps(str(folder / f'{name}.tmx'))}); }}\n"
        for name, script in EDITS.items()
    )
    (extensions := folder / "home/tiled/extensions").mkdir(parents=True)
    (extensions / "edits.js").write_text(
        'tiled.registerMapFormat("edits", {name: "edits", extension: "edits", write: () => {'
        f'const json = tiled.mapFormat("json");\n{steps} }} }});'
    )
    run(folder, "tiled", "--export-map", "edits", "a.tmj", "a.edits")
    return folder


@pytest.mark.parametrize("name", ["csv", "base64", "gzip", "zlib", "zstd", "infinite", "grouped"])
def test_a_level_is_whole_however_tiled_saves_it(edited, name):
    text = (edited / f"{name}.tmj").read_text()
    assert "tiledversion" in text
    assert {"csv": "data", "infinite": "chunks", "grouped": '"group"'}.get(name, name) in text
    if name == "zstd":
        pytest.importorskip(ZSTD)
    assert all_of(load_level(edited / f"{name}.tmj", strict=True)) == all_of(FULL)


@pytest.mark.parametrize("name", EDITS)
def test_a_map_in_xml_is_the_same_level(edited, name):
    if name == "zstd":
        pytest.importorskip(ZSTD)
    assert all_of(load_level(edited / f"{name}.tmx")) == all_of(load_level(edited / f"{name}.tmj"))


def test_an_infinite_map_grows_to_the_west(edited):
    labyrinth, entities = load_level(edited / "beyond.tmj")
    assert labyrinth.tiles[1].tolist() == [2, 15, 15, 10, 13]
    assert (labyrinth.entrance, labyrinth.goal) == ((1, 2), (2, 4))
    assert [each.cell.neighbor(Direction.WEST) for each in entities] == [
        each.cell for each in FULL.entities
    ]


def test_what_a_larger_map_gains_is_rock(edited):
    labyrinth, entities = load_level(edited / "resized.tmj")
    assert np.array_equal(labyrinth.tiles, np.pad(FULL.labyrinth.tiles, (0, 2)))
    assert entities == FULL.entities


def test_objects_are_added_and_moved(edited):
    entities = load_level(edited / "objects.tmj").entities
    assert entities[-2:] == (
        Thing((0, 3), "key", (("opens", "north gate"), ("shiny", True))),
        Thing((1, 3), "gate"),
    )
    assert Gold((2, 0), 2**40) in entities


@pytest.mark.parametrize("format", ["tsx", "json"])
def test_tilesets_may_be_files_of_their_own_in_any_order(tmp_path, format):
    map_ = Map(tmp_path, FULL)
    tiles, patches = map_.json["tilesets"]
    (tmp_path / "t.tsj").write_text(json.dumps(tiles | {"type": "tileset"}))
    run(tmp_path, "tiled", "--export-tileset", format, "t.tsj", f"own.{format}")
    map_.json["tilesets"] = [patches | {"firstgid": 1}, {"firstgid": 16, "source": f"own.{format}"}]
    for layer, shift in (map_.tiles, 15), (map_.layer("patches"), -15):
        layer["data"] = [gid and gid + shift for gid in layer["data"]]
    map_.read()
    run(tmp_path, "tiled", "--export-map", "json", "map.tmj", "again.tmj")
    assert f"own.{format}" in (tmp_path / "again.tmj").read_text()
    assert all_of(load_level(tmp_path / "again.tmj")) == all_of(FULL)


def test_turned_tiles_are_read_as_tiled_draws_them(tmp_path):
    map_ = Map(tmp_path, Level(SAMPLE, ()))
    gids = np.full((17, 31), 15, np.uint32)  # Each turn of each tile, with crosses all round it.
    gids[1::2, 1::2] = np.arange(8)[:, None] << 29 | np.arange(1, 16)
    map_.tiles.update(height=17, width=31, data=gids.ravel().tolist())
    map_.json.update(height=17, width=31, layers=[map_.tiles])
    labyrinth = map_.read(exact=True)[0].labyrinth
    run(tmp_path, "tmxrasterizer", "map.tmj", "drawn.png")
    light = np.asarray(Image.open(tmp_path / "drawn.png").convert("L")) > 128
    for side in Direction:
        drawn = light[48 + 14 * side.drow :: 64, 48 + 14 * side.dcol :: 64]
        assert (drawn == (labyrinth.tiles[1::2, 1::2] & side.value != 0)).all()
