from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from sensescan import _fields
from sensescan._charted import Timeline
from sensescan._connection import escaped
from sensescan._values import Data, Where, Years, body_of, listed, snippets_of
from sensescan.corpus._calls import Calls, FilePath, of_word, warn
from sensescan.errors import JobError
from sensescan.results import Kind, Record, Table

Target = str | Mapping[str, Any]


def trained_models(job: dict[str, Any]) -> Table[Record]:
    """The models of a finished training, with a warning for each word that it skipped. It must have made one."""
    result = job["result"]
    reasons = [f"{item['word']}: {item['reason']}" for item in result["skipped"]]
    if not result["models"]:
        raise JobError(" ".join(reasons) or "No word was trained.", job)
    warn(f"Skipped {reason}" for reason in reasons)
    return Table({"items": result["models"], **{name: result[name] for name in ("skipped", "replaced", "unchanged")}})


def training_needed(answer: Mapping[str, Any]) -> list[str]:
    """The warning for a word whose model still shows an edit that was undone, if it does."""
    need = answer["needs_training"]
    return [f"{need['detail']} `train(**timeline(word).needs_training.request)` does that."] if need else []


class SenseCalls(Calls):
    def train(
        self,
        words: Target | Iterable[Target] | None = None,
        *,
        senses: int | Literal["auto"] | None = None,
        grain: Literal["coarse", "fine"] | None = None,
        interval: str | None = None,
        where: Where | None = None,
        seed: int | None = None,
        read_all: bool | None = None,
        keep_settings: bool = False,
        fresh: bool = False,
        **options: Any,
    ) -> Table[Record]:
        """The models made by training one word or several, or with `top` that many of the commonest.

        A word may be a mapping, such as `{"word": "bank", "pos": "NOUN"}`.
        `senses` is how many to find, and by default that is chosen. The `grain` "fine" also divides meanings into
        sub-senses. `interval` is the length of a period, such as "20y", "3m" or "1w";
        `start` and `end` bound the time axis. `where` keeps to a subcorpus.
        The encoder reads about a thousand of a word's uses and infers the others' senses, unless `read_all` is true.
        With `keep_settings`, a trained word keeps what was asked of it last, except for the settings given here.
        With the same settings, it starts from its last senses and changes them only on evidence, unless `fresh`.
        """
        settings = {"senses": senses, "grain": grain, "interval": interval, "where": where, "seed": seed, **options}
        settings |= {"read_all": read_all, "keep_settings": keep_settings, "fresh": fresh or None}
        return trained_models(
            self._job("Training", "/models", words=words if words is None else listed(words), **settings)
        )

    def estimate_training(self, words: Target | Iterable[Target] | None = None, **options: Any) -> _fields.Estimate:
        """What `train` would take with the same arguments: its `uses`, its `uses_to_read`, and about its `seconds`."""
        body = body_of({"words": words if words is None else listed(words), **options})
        return _fields.Estimate(self._call("POST", "/models/estimate", body=body))

    def timeline(
        self,
        word: str,
        *,
        where: Where | None = None,
        chart: Literal["stacked", "lines", "per_million"] = "stacked",
        **options: Any,
    ) -> Timeline:
        """A trained word's senses, with their shares in each period. In a notebook it shows as that kind of chart."""
        fields = self._call("GET", of_word(word, "/timeline"), {"where": where, **options})
        warn(training_needed(fields))
        shown = {"model": fields["model"], "version": fields["version"], "where": where, "kind": chart}
        return Timeline(fields, lambda format: self._content(of_word(word, "/chart"), format=format, **shown))

    def uses(
        self,
        word: str,
        sense: str | None = None,
        *,
        years: Years | None = None,
        pos: str | None = None,
        limit: int | None = None,
        **options: Any,
    ) -> Table[_fields.Use]:
        """The quotations of a trained word, or of one of its senses. `order="typical"` puts the clearest first.

        `pos` keeps to one part of speech, such as "NOUN".
        """
        return self._uses(_fields.Use, word, "/uses", sense=sense, years=years, pos=pos, limit=limit, **options)

    def _state(self, word: str, query: Mapping[str, Any]) -> dict[str, Any]:
        """A brief timeline of the model and edits that a query asks for."""
        state = {name: query.get(name) for name in ("model", "version", "edits")}
        return self._call("GET", of_word(word, "/timeline"), {**state, "words": 1})

    def _uses(self, kind: type[Kind], word: str, path: str, /, **query: Any) -> Table[Kind]:
        """A list of a model's uses, all of whose pages show the same model and edits."""
        timeline = self._state(word, query)
        warn(training_needed(timeline))
        return self._table(
            kind, of_word(word, path), **query | {"model": timeline["model"], "version": timeline["version"]}
        )

    def sense_words(self, word: str, sense: str, **options: Any) -> Table[_fields.PeriodWords]:
        """A sense's words in each period."""
        answer = self._call("GET", of_word(word, f"/senses/{escaped(sense)}/words"), options)
        return Table({"items": answer.pop("periods"), **answer}, _fields.PeriodWords)

    def disambiguate(self, word: str, snippets: Data, **options: Any) -> Table[_fields.Disambiguation]:
        """The sense that a word has in each of some texts, or of some rows with a `text` and perhaps a `date`.

        There is one answer a row, with its `id` or else its label in the frame's index. Other columns are ignored.
        """
        rows = snippets_of(snippets, "date", "start", "end")
        return self._in_batches(_fields.Disambiguation, of_word(word, "/disambiguations"), "snippets", rows, options)

    def tag(self, snippets: Data) -> Table[_fields.Tag]:
        """Every use of every trained word in some texts, or in some rows with a `text` and perhaps a `date`.

        Each use has the `id` of its row, or else the row's label in the frame's index. Other columns are ignored:

            frame.join(corpus.tag(frame).to_frame().set_index("id"))
        """
        texts = self._in_batches(_fields.TaggedText, "/tags", "snippets", snippets_of(snippets, "date"))
        warn(f"The text {text['id']} was not tagged: {text['reason']}" for text in texts if text["reason"])
        uses = [{"id": text["id"], **use} for text in texts for use in text["uses"]]
        return Table({"items": uses, "total": len(uses)}, _fields.Tag, ["id", *_fields.Tag.__annotations__])

    def models(self, word: str | None = None, *, limit: int | None = None) -> Table[_fields.ModelInfo]:
        """The models of one word or of all, the newest first, with their settings and diagnostics."""
        return self._table(_fields.ModelInfo, "/models" if word is None else of_word(word, "/models"), limit=limit)

    def save_parameters(self, model: str, file: FilePath) -> Path:
        """The file to which a model's φ and ψ are written: as JSON if its name ends so, and otherwise as npz."""
        format = "json" if Path(file).suffix.lower() == ".json" else "npz"
        return self._save(file, f"/models/{escaped(model)}/parameters", format=format)

    def pin_model(self, model: str, pinned: bool = True) -> _fields.ModelInfo:
        """The model with an id, once it outlasts every refresh or, with `pinned=False`, no longer does."""
        return _fields.ModelInfo(self._call("PATCH", f"/models/{escaped(model)}", body={"pinned": pinned}))

    def delete_model(self, model: str) -> None:
        """Delete a model. Its word's edits are kept."""
        self._call("DELETE", f"/models/{escaped(model)}")

    def cite(self, word: str, **options: Any) -> _fields.Citation:
        """All that identifies a word's senses as they are shown now. Its `text` is a sentence for a paper.

        This pins the model.
        """
        return self._record(_fields.Citation, of_word(word, "/citation"), **options)
