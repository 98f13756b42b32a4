"""What most Soup bots need: finding a way, the map's symmetry, the flood, and safe messages."""

from floodline_sdk.soup.toolkit.flood import flood_round, is_threatened, safe_elevation
from floodline_sdk.soup.toolkit.messages import Channel, Received
from floodline_sdk.soup.toolkit.navigation import Navigator, can_step
from floodline_sdk.soup.toolkit.symmetry import Surveyor, Symmetry

__all__ = [
    "Channel",
    "Navigator",
    "Received",
    "Surveyor",
    "Symmetry",
    "can_step",
    "flood_round",
    "is_threatened",
    "safe_elevation",
]
