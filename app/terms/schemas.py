from typing import Annotated

from pydantic import BaseModel, Field

from app.api.periods import Period
from app.api.schemas import FormCount, Page, SetAsideForm
from app.corpora.schemas import Quotation
from scan_core.terms.hits import Standing
from scan_core.terms.lexical_change import Heading

ChangeYear = Annotated[int, Field(description="The first year of `date`.")]
ChangeDate = Annotated[str, Field(description="The label of the first period after the change, such as 2020-03.")]


class Warned(BaseModel):
    warnings: list[str] = Field(description="Such as of documents whose dates are too coarse for the periods.")


class WordCount(BaseModel):
    word: str
    count: int
    trained: bool


class PeriodFrequency(Period):
    count: int | None = Field(description="Null, like the rates, where there is no text.")
    tokens: int
    documents: int = Field(description="How many hold the term.")
    per_million: float | None
    lower: float | None = Field(description="The rate's 90% interval, allowing for bursts within documents.")
    upper: float | None


class Respelling(BaseModel):
    word: str
    count: int = Field(description="In the whole corpus or subcorpus, whatever the years.")


class SharedForm(BaseModel):
    """A form that may belong to this word or to another. Training tells its uses apart."""

    form: str
    count: int
    words: list[str] = Field(description="The other words.")
    counted: bool = Field(description="Whether its uses are counted here. If not, they are counted under `words`.")


class Counted(BaseModel):
    """What was counted."""

    term: str
    forms: list[FormCount] = Field(description="How the uses are written: the commonest 1,000 ways.")
    left_out: list[str] = Field(description="Forms that were not counted, as asked here or in training.")
    set_aside: list[SetAsideForm] = Field(description="Of a trained word: what its sentences show to be no use of it.")
    shared: list[SharedForm] = Field(description="Of a word that is counted by spelling: its ambiguous forms.")
    suggestions: list[Respelling] = Field(description="Like words that are counted apart. `a|b` joins two.")
    warnings: list[str]


class Concordance(Page[Quotation], Counted):
    pass


class Frequency(Counted):
    count: int
    interval: str = Field(description="The length of a period, such as 10y or 1m.")
    periods: list[PeriodFrequency]


LogDice = Annotated[float, Field(description="14 + log2(2 count / (the word's uses + the other word's)).")]


class PeriodScore(Period):
    count: int
    log_dice: LogDice | None


class Collocate(BaseModel):
    word: str
    log_dice: LogDice
    count: int = Field(description="The uses that have it nearby.")
    left: int = Field(description="Those that have it on their left.")
    right: int
    frequency: int = Field(description="Its own count in the same text.")
    periods: list[PeriodScore]


class Collocates(Page[Collocate], Warned):
    term: str
    uses: int


class InGroup(BaseModel):
    count: int = Field(description="The group's uses that have it nearby.")
    log_dice: LogDice | None


class ComparedCollocate(BaseModel):
    word: str
    first: InGroup
    second: InGroup
    keyness: float = Field(description="G². It is positive if a larger part of the first group's uses have it.")


class Group(BaseModel):
    value: str
    where: list[str] = Field(description="The subcorpus in which `near` gives the lines of a count.")
    uses: int


class ComparedCollocates(Page[ComparedCollocate]):
    term: str
    by: str
    first: Group
    second: Group


class Neighbour(BaseModel):
    word: str
    score: float = Field(description="From 0 to 1. A word that is the best substitute in every use has 1.")
    quotations: list[Quotation] = Field(description="Up to three, in which it would fit best.")


class Neighbours(Page[Neighbour]):
    term: str
    uses: int
    sampled: int = Field(description="How many of the uses were read.")


class PeriodCollocate(BaseModel):
    word: str
    log_dice: LogDice
    count: int


class PeriodCollocates(Period):
    uses: int
    collocates: list[PeriodCollocate]


class CollocatesByPeriod(Page[PeriodCollocates], Warned):
    pass


class Phrase(BaseModel):
    phrase: str = Field(description="As it is most often written. Give it as a `{word}`, or train it.")
    term: str = Field(description="The key that it then has.")
    count: int
    documents: int
    log_dice: LogDice
    trained: bool


class Trend(BaseModel):
    term: str = Field(description="With `exact=true`, frequency and concordance give the same count.")
    slope: float = Field(description="Per million tokens, a year, however long the periods are.")
    count: int
    documents: int
    first_per_million: float = Field(description="In the first third of the periods.")
    last_per_million: float


class Trends(Page[Trend], Warned):
    interval: str = Field(description="The length of the periods whose rates were fitted.")


class TypicalTerm(BaseModel):
    term: str
    score: float = Field(description="The log-likelihood ratio G² against the other periods.")
    documents: int


class PeriodTerms(Period):
    terms: list[TypicalTerm]


class TermsByPeriod(Page[PeriodTerms], Warned):
    pass


class Passage(BaseModel):
    start: int = Field(description="Its offset in the document.")
    text: str
    highlights: list[tuple[int, int]] = Field(description="The start and end of each match in `text`.")


class Match(BaseModel):
    document: str
    year: int
    date: str = Field(description="At its own precision, such as 1900, 2020-03 or 2020-03-16.")
    score: float
    title: str | None
    author: str | None
    genre: str | None
    counts: dict[str, int] = Field(description="Of each term of the query.")
    standing: Standing | None = Field(description="Well before its topic's peak, or well after.")
    passage: Passage


class MatchGroup(BaseModel):
    heading: Heading
    terms: list[str] = Field(description="What stands for the query now.")
    since: int = Field(description="The first year of `since_date`.")
    since_date: ChangeDate
    total: int
    items: list[Match] = Field(description="Documents from `since_date` on that hold those terms.")


class Matches(Page[Match]):
    terms: list[Counted] = Field(description="Each word and phrase of the query, with the uses that count.")
    trained_words: list[str] = Field(description="Those in the query or inside its phrases. Each can be `word`.")
    warnings: list[str]
    groups: list[MatchGroup] = Field(description="Empty unless `group=true`.")


class Acronym(BaseModel):
    acronym: str
    acronym_term: str = Field(description="The term whose frequency or concordance gives `acronym_count`.")
    expansion: str = Field(description="With `exact=true`, it gives `expansion_count`.")
    overtook: int | None = Field(description="Null unless the long form led, and then clearly the short one.")
    overtook_date: str | None = Field(description="The same year, or its month, week or day in a corpus of few years.")
    acronym_count: int
    expansion_count: int
    acronym_periods: list[PeriodFrequency]
    expansion_periods: list[PeriodFrequency]
    quotations: list[Quotation] = Field(description="An early definition, and the latest use.")


class Acronyms(Page[Acronym], Warned):
    pass


class BeforeAndAfter(BaseModel):
    before: int = Field(description="Uses before `date`.")
    after: int


class Replacement(BaseModel):
    old: str
    new: str
    score: float = Field(description="From 0 to 1: the weight of the evidence, against the other candidates.")
    sure: bool = Field(description="Its score is 0.8 or more, and nothing casts doubt. Else it is only worth a look.")
    similarity: float = Field(description="Of the words around them.")
    fit: float | None = Field(description="How alike the encoder finds their uses. Null where it cannot serve.")
    spelling: float = Field(description="From 0 to 1: how alike they are spelled.")
    synonymy: float = Field(description="From 0 to 1: how far WordNet gives them the same senses.")
    substitution: float | None = Field(description="From 0 to 1: the new term's score among the old one's neighbours.")
    year: ChangeYear
    date: ChangeDate
    old_counts: BeforeAndAfter
    new_counts: BeforeAndAfter
    quotations: list[Quotation] = Field(description="The old term just before `date`, and the new just after.")


class Replacements(Page[Replacement], Warned):
    pass


class Sign(BaseModel):
    term: str
    before: int = Field(description="Documents that hold it, while the tacit term was common.")
    before_with_term: int = Field(description="Those of them that hold the tacit term too.")
    after: int
    after_with_term: int


class Tacit(BaseModel):
    term: str
    implied_by: list[str]
    score: float = Field(description="From 0 to 1.")
    year: ChangeYear
    date: ChangeDate
    counts: BeforeAndAfter
    signs: list[Sign] = Field(description="The counts behind `implied_by`.")
    quotations: list[Quotation] = Field(description="The term before `date`, and its best sign after, without it.")


class TacitTerms(Page[Tacit], Warned):
    pass
