"""What each edit did, in a sentence."""

from collections.abc import Mapping, Sequence

from scan_core.entries.decisions import Edit


def title(sense: str, name: str | None) -> str:
    """How a sentence refers to a sense."""
    return f"“{name}” ({sense})" if name else sense


def summary(edit: Edit, names: Mapping[str, str | None], undone: Sequence[Edit] = ()) -> str:
    """What an edit did, and to what. `names` are those of the senses at the time.

    For an undo, `undone` has the edit that it takes back, and then those that go with that.
    """

    def titles(senses: Sequence[str]) -> str:
        return _listed([title(sense, names.get(sense)) for sense in senses])

    change = edit.change
    sense = titles([edit.sense])
    uses = _counted(len(edit.places))
    others = [origin for origin in change.get("origins", ()) if origin != edit.sense]
    source = f" from {titles(others)}" if others else ""
    match edit.action:
        case "name":
            return _wording(edit, sense)
        case "merge":
            return f"Merged {titles(change['senses'])} into {sense}."
        case "split":
            under = f", a sub-sense of {titles([change['parent']])}" if change.get("parent") else ""
            return f"Split off {uses}{source} as {title(edit.sense, change.get('name'))}{under}."
        case "divide":
            return f"Divided {sense} into the sub-senses {titles(change['senses'])}."
        case "place":
            where = f"under {titles([change['parent']])}" if change["parent"] else "at the top of the entry"
            return f"Put {sense} {where}" + (f", as a {change['kind']}." if change.get("kind") else ".")
        case "reject" if "count" in change:
            return f"Rejected {sense}, with {_counted(change['count'])}."
        case "reject":
            return f"Rejected {sense}."
        case "restore":
            return f"Restored {sense if edit.sense else uses}."
        case "move" if "origins" in change and not others:  # all of the uses had this sense already
            return f"Confirmed {uses} in {sense}."
        case "move":
            return f"Moved {uses}{source} to {sense}."
        case "exclude":
            return f"Excluded {uses}{source}."
        case "redate":
            return f"Redated {uses} to {edit.date.label}."
        case "resort":
            flows = [
                f"{flow['uses']:,} from {titles([flow['source']])} to {titles([flow['target']])}"
                for flow in change["flows"]
            ]
            return f"Re-sorted the uses by the confirmed ones: {_listed(flows)}."
        case "undo" if undone:
            return " ".join(
                f"Took back edit {taken.version}: {taken.change.get('summary') or summary(taken, {})}"
                for taken in undone
            )
        case "undo":
            return "Took back the last edit that stood."
    return "Accepted what retraining did."


def _wording(edit: Edit, sense: str) -> str:
    """What an edit did to a sense's name, definition and labels. `sense` is its title."""
    sentences = []
    if name := edit.change.get("name"):
        sentences.append(f"Named {sense} “{name}”.")
    elif "name" in edit.change:
        sentences.append(f"Cleared the name of {sense}.")
    if definition := edit.change.get("definition"):
        sentences.append(f"Defined {sense}: “{definition}”")
    elif "definition" in edit.change:
        sentences.append(f"Cleared the definition of {sense}.")
    for field, title in (("pos", "part of speech"), ("usage_label", "usage label")):
        if value := edit.change.get(field):
            sentences.append(f"Gave {sense} the {title} “{value}”.")
        elif field in edit.change:
            sentences.append(f"Cleared the {title} of {sense}.")
    return " ".join(sentences) or f"Left {sense} as it was."


def _counted(uses: int) -> str:
    return "1 use" if uses == 1 else f"{uses:,} uses"


def _listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)
