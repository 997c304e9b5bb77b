"""The pictures of the moonbase deck."""

from . import crew, events, gear, machines, places, posters, vehicles

PICTURES = crew.PICTURES | gear.PICTURES | machines.PICTURES | events.PICTURES
PICTURES |= places.PICTURES | vehicles.PICTURES | posters.PICTURES
