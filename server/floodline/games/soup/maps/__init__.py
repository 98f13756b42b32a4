"""Soup maps: the model and its two file formats.

`fairness`, `generator` and `drawing` are imported by their own names, since a game needs none.
"""

from floodline.games.soup.maps.files import bundled_maps, load_bundled_map, load_map, save_map
from floodline.games.soup.maps.map20 import decode_map, encode_map
from floodline.games.soup.maps.model import Body, SoupMap

__all__ = [
    "Body",
    "SoupMap",
    "bundled_maps",
    "decode_map",
    "encode_map",
    "load_bundled_map",
    "load_map",
    "save_map",
]
