"""The name under which an encoder's readings are stored. It can be had without loading the encoder."""

import hashlib

from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import Description

_READING_VERSION = 1  # raise it when the same files come to read a use otherwise, so that words are read again


def identity_of(description: Description) -> str:
    """It names the encoder's space of senses, and then its way of reading."""
    adapter = Adapter.from_bytes(description.adapter.read_bytes())
    files = description.grammar.read_bytes() + description.graph().read_bytes()
    reading = hashlib.sha256(bytes([_READING_VERSION]) + files).hexdigest()
    return f"{description.name}@{description.revision[:8]}+{adapter.checksum[:12]}#{reading[:8]}"
