"""The rules of TEI Lex-0 0.9.5 for the elements that an export has, as a check of a whole document."""

import re

from lxml import etree

XML = "{http://www.w3.org/XML/1998/namespace}"
TEI = "{http://www.tei-c.org/ns/1.0}"
# Each element's children, as a pattern over their names. Those that are left out hold only text.
_CHILDREN = {
    "TEI": "teiHeader text ",
    "teiHeader": "fileDesc profileDesc ",
    "fileDesc": "titleStmt publicationStmt sourceDesc ",
    "titleStmt": "(title )+",
    "publicationStmt": "publisher availability ",
    "availability": "(p )+",
    "sourceDesc": "(listBibl )+",
    "listBibl": "(bibl )+",
    "profileDesc": "langUsage ",
    "langUsage": "(language )+",
    "text": "body ",
    "body": "(entry )+",
    "entry": "((form|gramGrp|note|usg|sense|entry) )+",
    "sense": "((form|gramGrp|usg|gloss|def|note|cit|sense) )*",
    "form": "(orth )+",
    "gramGrp": "(gram )+",
    "cit": "((quote|bibl|note) )+",
    "quote": "(hi )*",
    "bibl": "((author|title|date|biblScope|idno) )*",
}
_MIXED = "quote", "bibl"
_NAME = r"[A-Za-z_][\w.-]*"
_DATE = r"-?\d{4}(-\d\d){0,2}"
_USAGES = "temporal|geographic|socioCultural|domain|frequency|attitude|normativity|meaningType|textType|hint"
# Each element's attributes, with patterns for their values. One that ends in `?` is optional.
_ATTRIBUTES = {
    "TEI": {"type": "lex-0"},
    "listBibl": {"type": "dictionaries|corpora|literature"},
    "language": {"ident": r"[a-z]{2,3}(-\w+)*", "role": "(object|working|source|target)Language"},
    "entry": {XML + "id": _NAME, XML + "lang": r"[a-z]{2,3}(-\w+)*", "type": _NAME},
    "sense": {XML + "id": _NAME, "n?": ".+"},
    "form": {"type?": r"\S+"},
    "gram": {"type": _NAME, "norm?": ".+"},
    "usg": {"type": _USAGES},
    "note": {"type?": r"\S+", "n?": ".+"},
    "cit": {"type": "example|translation|translationEquivalent|etymon|cognate|cognateSet"},
    "date": {"when?": _DATE, "notBefore?": _DATE, "notAfter?": _DATE},
    "biblScope": {"unit?": r"\S+"},
    "idno": {"type?": r"\S+"},
}


def valid(content):
    """The root of a document that keeps the rules."""
    root = etree.fromstring(content)  # which refuses an xml:id that is repeated
    for element in root.iter():
        assert element.tag.startswith(TEI)
        name = element.tag.removeprefix(TEI)
        children = "".join(f"{child.tag.removeprefix(TEI)} " for child in element)
        assert re.fullmatch(_CHILDREN.get(name, ""), children), f"<{name}> holds {children}"
        if name in _CHILDREN and name not in _MIXED:
            assert not "".join(element.xpath("text()")).strip(), f"<{name}> holds text"
        rules = _ATTRIBUTES.get(name, {})
        assert {rule for rule in rules if not rule.endswith("?")} <= set(element.attrib), f"<{name}> lacks an attribute"
        for attribute, value in element.attrib.items():
            pattern = rules.get(attribute) or rules.get(f"{attribute}?")
            assert pattern and re.fullmatch(pattern, value), f"<{name}> has {attribute}={value}"
    return root
