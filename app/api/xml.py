"""Users' text in an XML document."""

import re

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def xml_text(text: str) -> str:
    """A text with a space for each character that XML cannot hold."""
    return _NOT_XML.sub(" ", text)
