"""The fields of each answer, for editors and type checkers. Written by `python -m tests.result_types`."""

from __future__ import annotations

from typing import Any

from sensescan.results import Record


class Accuracies(Record):
    commonest_category: float
    with_modification: float
    with_year: float
    without_time: float


class Acronym(Record):
    acronym: str
    acronym_count: int
    acronym_periods: list[PeriodFrequency]
    acronym_term: str
    expansion: str
    expansion_count: int
    expansion_periods: list[PeriodFrequency]
    overtook: int | None
    overtook_date: str | None
    quotations: list[Quotation]


class Alert(Record):
    date: str
    dismissed: bool
    documents: int
    id: str
    kind: str
    quotations: list[Quotation]
    raised_at: str
    sense: str | None
    strength: float
    summary: str
    uses: int
    word: str


class BeforeAndAfter(Record):
    after: int
    before: int


class Bin(Record):
    end: int
    label: str
    probability: float
    start: int
    to: str


class ChangedRow(Record):
    date: str
    document: str
    row: int
    stored_date: str


class Citation(Record):
    corpus: str
    corpus_checksum: str
    documents: int
    encoder: str | None
    language: str
    model: str
    pipeline: str
    release: str
    settings: Record
    subcorpus: str | None
    text: str
    trained_by: str
    version: int
    word: str


class ClassifierInfo(Record):
    accuracy: Accuracies
    categories: list[str]
    chosen: Trial
    corpus_version: int
    created_at: str
    documents: int
    id: str
    modified_count: int
    modified_terms: list[ModifiedTerm]
    trials: list[Trial]


class Collocate(Record):
    count: int
    frequency: int
    left: int
    log_dice: float
    periods: list[PeriodScore]
    right: int
    word: str


class ComparedCollocate(Record):
    first: InGroup
    keyness: float
    second: InGroup
    word: str


class Concern(Record):
    detail: str
    kind: str
    quotation: Quotation | None
    sense: str | None


class Contrast(Record):
    by: str
    by_chance: float | None
    comparable: bool
    difference: float | None
    model: str
    p_value: float | None
    senses: list[ContrastSense]
    warnings: list[str]
    word: str


class ContrastSense(Record):
    id: str
    kind: str
    label: str
    leader: str | None
    number: str | None
    parent: str | None
    summary: str


class ContrastValue(Record):
    compared_uses: int
    documents: int
    senses: list[ValueShare]
    uses: int
    value: str


class CorpusInfo(Record):
    auto_refresh: bool
    created_at: str
    documents: int
    first_date: str | None
    first_year: int | None
    indexing_job: str | None
    language: str
    last_date: str | None
    last_year: int | None
    name: str
    pipeline: str
    tokens: int
    usual_years: UsualSpan | None
    version: int
    warnings: list[str]


class Counted(Record):
    forms: list[FormCount]
    left_out: list[str]
    set_aside: list[SetAsideForm]
    shared: list[SharedForm]
    suggestions: list[Respelling]
    term: str
    warnings: list[str]


class Coverage(Record):
    evidence: float | None
    followed: bool
    model: str | None
    out_of_use: list[UnusedSense]
    recorded_senses: int
    unattested: list[UnusedSense]
    unrecorded: list[UnrecordedSense]
    uses: int | None
    word: str


class Dated(Record):
    abstained: bool
    calibrated: bool
    date: str | None
    distribution: list[Bin]
    earlier: float | None
    evidence: list[Evidence]
    familiarity: float | None
    id: str | int | None
    later: float | None
    lower: int | None
    lower_date: str | None
    method: str
    reason: str | None
    sections: list[DatedSection]
    upper: int | None
    upper_date: str | None
    warnings: list[str]
    year: int | None


class DatedSection(Record):
    date: str | None
    end: int
    familiarity: float | None
    lower: int | None
    lower_date: str | None
    reason: str | None
    start: int
    upper: int | None
    upper_date: str | None
    year: int | None


class DaterInfo(Record):
    best: str
    checked: int
    corpus_version: int
    created_at: str
    holdout: str
    id: str
    methods: list[MethodReport]
    out_of_date: bool
    passages: int
    resolution: str
    settings: Record
    warnings: list[str]
    words: int


class Diff(Record):
    added_uses: int
    against: str
    model: str
    moved: list[Use]
    moved_uses: int
    removed_uses: int
    review: list[Concern]
    senses: list[SenseDiff]
    word: str


class Disambiguation(Record):
    end: int | None
    evidence: list[str]
    id: str | int | None
    inventory_id: str | None
    label: str | None
    none_of_these: bool
    pos: str | None
    probabilities: Record
    reason: str | None
    sense: str | None
    start: int | None


class DocumentInfo(Record):
    author: str | None
    category: str | None
    date: str
    genre: str | None
    id: str
    meta: Record
    meta_is_cut: bool
    opening: str | None
    predicted_category: str | None
    target: TargetMark | None
    title: str | None
    tokens: int
    year: int


class Drift(Record):
    gained: list[str]
    lost: list[str]
    score: float


class Edit(Record):
    action: str
    created_at: str
    dependents: list[int]
    details: Record
    editor: str | None
    has_uses: bool
    model: str | None
    needs_training: NeedsTraining | None
    sense: str | None
    summary: str
    undone: bool
    uses: list[UseReference]
    version: int


class EditedUse(Record):
    author: str | None
    category: str | None
    date: str
    document: str
    end: int
    genre: str | None
    left: str
    match: str
    meta: Record
    meta_is_cut: bool
    redated: bool
    redated_to: str | None
    right: str
    sense: str | None
    start: int
    title: str | None
    year: int


class Entry(Record):
    absent: list[OtherSense]
    drafting_model: str | None
    excluded_uses: int
    model: str
    needs_training: NeedsTraining | None
    parents: list[OtherSense]
    rejected: list[str]
    rejected_senses: list[OtherSense]
    review: list[Concern]
    sections: list[Section]
    senses: list[EntrySense]
    version: int
    word: str


class EntrySense(Record):
    candidates: list[Use]
    confirmed_uses: int
    definition: str | None
    first_attestation: Use | None
    id: str
    inventory_id: str | None
    kind: str
    label: str
    name: str | None
    number: str | None
    parent: str | None
    pos: str | None
    quotations: list[Use]
    share: float
    suggestion: Suggestion | None
    synonyms: list[str]
    usage_label: str | None
    uses: int


class Estimate(Record):
    scarce: Record
    seconds: int
    uses: int
    uses_to_read: int
    words: int


class Evidence(Record):
    date: str
    end: int
    label: str | None
    model: str | None
    sense: str | None
    shift: float
    start: int
    weight: float
    word: str
    year: int


class FieldInfo(Record):
    documents: int
    field: str
    value_count: int


class FieldValue(Record):
    documents: int
    first_date: str
    first_year: int
    last_date: str
    last_year: int
    tokens: int
    value: str


class Flow(Record):
    source: str
    target: str
    uses: int


class FormCount(Record):
    count: int
    form: str


class Frequency(Record):
    count: int
    forms: list[FormCount]
    interval: str
    left_out: list[str]
    periods: list[PeriodFrequency]
    set_aside: list[SetAsideForm]
    shared: list[SharedForm]
    suggestions: list[Respelling]
    term: str
    warnings: list[str]


class GenreAmount(Record):
    documents: int
    genre: str | None
    periods: list[PeriodAmount]
    tokens: int


class GenreSense(Record):
    estimated: list[bool]
    id: str
    lower: list[float]
    share: list[float]
    upper: list[float]
    uses: list[int]


class GenreTimeline(Record):
    genre: str | None
    senses: list[GenreSense]


class Group(Record):
    uses: int
    value: str
    where: list[str]


class GroupTimeline(Record):
    senses: list[GenreSense]
    uses: int
    value: str


class InGroup(Record):
    count: int
    log_dice: float | None


class InSpan(Record):
    per_million: float | None
    share: float
    total_share: float
    total_uses: int
    uses: int


class Inventory(Record):
    followed: bool
    headword: str
    senses: list[InventorySense]
    updated_at: str
    version: int
    word: str


class InventoryChange(Record):
    action: str
    created_at: str
    editor: str | None
    senses: int
    summary: str
    undoes: int | None
    undone: bool
    version: int


class InventoryExample(Record):
    end: int | None
    start: int | None
    text: str


class InventoryReport(Record):
    replaced: int
    senses: int
    skipped: list[SkippedHeadword]
    skipped_count: int
    warnings: list[str]
    words: int


class InventorySense(Record):
    definition: str | None
    examples: list[InventoryExample]
    id: str
    name: str | None
    parent: str | None
    pos: str | None
    sense: str | None


class Job(Record):
    corpus: str
    created_at: str
    downloading: bool
    error: str | None
    estimate: Estimate | None
    finished_at: str | None
    id: str
    kind: str
    progress: float
    result: Record | None
    seconds_left: int | None
    started_at: str | None
    status: str
    subject: Subject | None


class Keyword(Record):
    focus_count: int
    focus_per_million: float
    reference_count: int
    reference_per_million: float
    score: float
    word: str


class ListedWord(Record):
    focus: Usage
    marks: list[str]
    reference: Usage
    since: int | None
    since_date: str | None
    since_lower: int | None
    since_lower_date: str | None
    since_upper: int | None
    since_upper_date: str | None
    summary: str
    word: str


class Match(Record):
    author: str | None
    counts: Record
    date: str
    document: str
    genre: str | None
    passage: Passage
    score: float
    standing: str | None
    title: str | None
    year: int


class MethodReport(Record):
    coverage: float
    mean_error: float
    mean_width: float
    median_error: float
    method: str
    periods: list[PeriodError]


class Misdated(Record):
    by_text: TextDate
    disagreement: float
    document: DocumentInfo
    suspect: bool


class ModelInfo(Record):
    asked: Record
    code_version: str
    corpus_version: int
    created_at: str
    diagnostics: Record
    edit_version: int
    forms: list[FormCount] | None
    id: str
    job: str
    left_out: list[str]
    out_of_date: bool
    pinned: bool
    role: str
    routine: bool
    senses: int
    settings: Record
    started_from: str | None
    uses: int
    uses_changed: bool
    warnings: list[str]
    word: str


class ModificationSettings(Record):
    competition: bool
    declines: bool
    factor: float
    interval: str | None
    interval_years: int | None
    keep_original: bool
    measure: str
    smoothing: float
    top_terms: int


class ModifiedTerm(Record):
    category: str
    date: str | None
    ratio: float
    term: str
    year: int


class MovedUse(Record):
    author: str | None
    category: str | None
    confirmed: bool
    date: str
    document: str
    end: int
    former_label: str
    former_sense: str
    genre: str | None
    given_label: str
    given_sense: str
    isolated: bool
    left: str
    match: str
    meta: Record
    meta_is_cut: bool
    pos: str | None
    probabilities: Record
    read: bool
    redated: bool
    redated_to: str | None
    right: str
    sense: str
    start: int
    suspect_date: str | None
    title: str | None
    year: int


class NeedsTraining(Record):
    detail: str
    edits: list[int]
    request: Record


class Neighbour(Record):
    quotations: list[Quotation]
    score: float
    word: str


class NewDocument(Record):
    author: str | None
    category: str | None
    date: int | str
    genre: str | None
    id: str | int | None
    meta: Record | None
    target: TargetMark | None
    text: str
    title: str | None


class Novelty(Record):
    change: float | None
    comparable: bool
    context: str
    model: str
    p_value: float | None
    percentile: float | None
    presence: str
    q_value: float | None
    rank: int | None
    reader: str | None
    reason: Reason
    relevance: float
    senses: list[SenseNovelty]
    warnings: list[str]
    word: str


class Onset(Record):
    date: str
    documents: int
    lower: str
    quotations: list[Quotation]
    upper: str
    year: int


class OtherSense(Record):
    definition: str | None
    id: str
    inventory_id: str | None
    kind: str
    label: str
    name: str | None
    number: str | None
    parent: str | None
    pos: str | None
    synonyms: list[str]
    usage_label: str | None
    uses: int


class Outlier(Record):
    documents: int
    rows: list[int]
    year: int


class ParentSense(Record):
    definition: str | None
    estimated: list[bool]
    id: str
    inventory_id: str | None
    kind: str
    label: str
    lower: list[float]
    name: str | None
    number: str | None
    parent: str | None
    pos: str | None
    share: list[float]
    synonyms: list[str]
    upper: list[float]
    usage_label: str | None
    uses: list[int]


class Passage(Record):
    highlights: list[list[Any]]
    start: int
    text: str


class PeriodAmount(Record):
    documents: int
    end: int
    label: str
    partial: bool
    start: int
    to: str
    tokens: int


class PeriodCollocate(Record):
    count: int
    log_dice: float
    word: str


class PeriodCollocates(Record):
    collocates: list[PeriodCollocate]
    end: int
    label: str
    partial: bool
    start: int
    to: str
    uses: int


class PeriodError(Record):
    end: int
    label: str
    mean_error: float | None
    passages: int
    start: int
    to: str


class PeriodFrequency(Record):
    count: int | None
    documents: int
    end: int
    label: str
    lower: float | None
    partial: bool
    per_million: float | None
    start: int
    to: str
    tokens: int
    upper: float | None


class PeriodScore(Record):
    count: int
    end: int
    label: str
    log_dice: float | None
    partial: bool
    start: int
    to: str


class PeriodTerms(Record):
    end: int
    label: str
    partial: bool
    start: int
    terms: list[TypicalTerm]
    to: str


class PeriodWords(Record):
    end: int
    label: str
    partial: bool
    start: int
    to: str
    uses: int
    words: list[SenseWord]


class Phrase(Record):
    count: int
    documents: int
    log_dice: float
    phrase: str
    term: str
    trained: bool


class Prediction(Record):
    category: str | None
    id: str | int | None
    reason: str | None


class Preview(Record):
    added: int
    changed: list[ChangedRow]
    columns: Record
    complete: bool
    date_fields: Record
    documents: list[NewDocument]
    duplicates: int
    encodings: Record
    first_date: str | None
    first_year: int | None
    formats: Record
    known_texts: int
    last_date: str | None
    last_year: int | None
    marked: Record
    outliers: list[Outlier]
    rejected: list[Rejection]
    rejected_count: int
    replaced: int
    warnings: list[str]


class ProposedMove(Record):
    author: str | None
    category: str | None
    confirmed: bool
    date: str
    document: str
    end: int
    genre: str | None
    isolated: bool
    left: str
    match: str
    meta: Record
    meta_is_cut: bool
    pos: str | None
    probabilities: Record
    read: bool
    redated: bool
    redated_to: str | None
    right: str
    sense: str
    start: int
    suspect_date: str | None
    target: str
    target_probability: float
    title: str | None
    year: int


class Quotation(Record):
    author: str | None
    category: str | None
    date: str
    document: str
    end: int
    genre: str | None
    left: str
    match: str
    meta: Record
    meta_is_cut: bool
    right: str
    start: int
    title: str | None
    year: int


class Reason(Record):
    quotation: Quotation | None
    sense: str | None
    summary: str
    words: list[str]


class Rejection(Record):
    reason: str
    row: int


class Replacement(Record):
    date: str
    fit: float | None
    new: str
    new_counts: BeforeAndAfter
    old: str
    old_counts: BeforeAndAfter
    quotations: list[Quotation]
    score: float
    similarity: float
    spelling: float
    substitution: float | None
    sure: bool
    synonymy: float
    year: int


class Reprint(Record):
    copies: int
    documents: list[str]
    first_date: str
    first_year: int
    last_date: str
    last_year: int


class Respelling(Record):
    count: int
    word: str


class SampledUsage(Record):
    definition: str | None
    per_million: float
    pos: str | None
    quotation: Quotation | None
    sampled: int
    share: float | None
    uses: int
    words: list[str]
    years: str | None


class SampledWord(Record):
    focus: SampledUsage
    marks: list[str]
    reference: SampledUsage
    since: int | None
    since_date: str | None
    since_lower: int | None
    since_lower_date: str | None
    since_upper: int | None
    since_upper_date: str | None
    summary: str
    word: str


class ScreenedWord(Record):
    distance: float
    focus: SampledUsage
    marks: list[str]
    model: str | None
    passes: bool
    phrase: str | None
    reference: SampledUsage
    score: float
    since: int | None
    since_date: str | None
    since_lower: int | None
    since_lower_date: str | None
    since_upper: int | None
    since_upper_date: str | None
    summary: str
    word: str


class Section(Record):
    pos: str | None
    senses: list[str]


class SenseDiff(Record):
    came_from: Record
    id: str
    kind: str
    label: str
    number: str | None
    overlap: float
    parent: str | None
    status: str
    uses_after: int
    uses_before: int


class SenseNovelty(Record):
    departure: float
    drift: Drift | None
    flags: list[str]
    focus: InSpan
    id: str
    kind: str
    label: str
    number: str | None
    outgrown: bool
    parent: str | None
    reference: InSpan
    relevance: float
    since: int | None
    since_date: str | None
    since_lower: int | None
    since_lower_date: str | None
    since_upper: int | None
    since_upper_date: str | None
    status: str
    usage: str


class SenseSynset(Record):
    gloss: str | None
    id: str
    kind: str
    label: str
    number: str | None
    parent: str | None
    similarity: float | None
    synset: str | None


class SenseWord(Record):
    count: int
    probability: float
    word: str


class SenseWords(Record):
    model: str
    periods: list[PeriodWords]
    sense: str
    word: str


class Service(Record):
    enough_uses: int
    key: str | None
    max_upload_mb: int
    only_corpus: str | None
    role: str
    substitutes: bool
    version: str
    wordnet: bool


class SetAsideForm(Record):
    count: int
    form: str
    pos: str | None
    reason: str
    word: str | None


class SharedForm(Record):
    count: int
    counted: bool
    form: str
    words: list[str]


class Side(Record):
    compared_tokens: int
    documents: int
    label: str
    min_uses: int
    tokens: int


class Sign(Record):
    after: int
    after_with_term: int
    before: int
    before_with_term: int
    term: str


class SimilarUse(Record):
    author: str | None
    category: str | None
    confirmed: bool
    date: str
    document: str
    end: int
    genre: str | None
    isolated: bool
    left: str
    match: str
    meta: Record
    meta_is_cut: bool
    pos: str | None
    probabilities: Record
    read: bool
    redated: bool
    redated_to: str | None
    right: str
    sense: str
    similarity: float
    start: int
    suspect_date: str | None
    title: str | None
    year: int


class SkippedHeadword(Record):
    reason: str
    word: str


class Statistics(Record):
    gaps: list[TimeSpan]
    genres: list[GenreAmount]
    parts_of_speech: list[str]
    periods: list[PeriodAmount]
    reprinted: int
    reprints: list[Reprint]
    warnings: list[str]


class Subject(Record):
    file: str | None
    word_count: int
    words: list[str]


class Suggestion(Record):
    definition: str
    similarity: float | None
    source: str
    synset: str | None


class Survey(Record):
    corpus_version: int
    created_at: str
    cut_off: float | None
    focus: Side
    held: list[str]
    id: str
    interval: str | None
    out_of_date: bool
    passages: int
    passages_read: int
    passing: int
    provisional: bool
    reference: Side
    sampled_uses: int
    screened: int
    settings: SurveySettings
    status: str
    warnings: list[str]
    words: int
    years: str | None


class SurveySettings(Record):
    context: str
    encoder: str | None
    focus: str | Record | None
    hold: str | None
    min_uses: int | None
    reference: str | Record | None
    seed: int
    train: int | None
    uses_per_word: int
    where: Record
    years: str | None


class Tacit(Record):
    counts: BeforeAndAfter
    date: str
    implied_by: list[str]
    quotations: list[Quotation]
    score: float
    signs: list[Sign]
    term: str
    year: int


class Tag(Record):
    end: int
    inventory_id: str | None
    label: str | None
    match: str
    none_of_these: bool
    pos: str | None
    probability: float | None
    reason: str | None
    sense: str | None
    start: int
    word: str


class TaggedText(Record):
    id: str | int | None
    reason: str | None
    uses: list[Tag]


class TargetMark(Record):
    end: int
    start: int
    word: str


class TextDate(Record):
    date: str | None
    lower: int | None
    lower_date: str | None
    upper: int | None
    upper_date: str | None
    year: int | None


class TimeSpan(Record):
    end: int
    label: str
    start: int
    to: str


class Timeline(Record):
    caveat: str | None
    context: str
    follows_inventory: bool
    forms: list[FormCount]
    genres: list[GenreTimeline]
    groups: list[GroupTimeline]
    interval: str
    left_out: list[str]
    model: str
    needs_training: NeedsTraining | None
    out_of_date: bool
    parents: list[ParentSense]
    periods: list[TimelinePeriod]
    sections: list[Section]
    senses: list[TimelineSense]
    set_aside: list[SetAsideForm]
    uses_changed: bool
    version: int
    warnings: list[str]
    word: str


class TimelinePeriod(Record):
    end: int
    label: str
    partial: bool
    start: int
    to: str
    tokens: int
    uses: int


class TimelineSense(Record):
    context_words: list[SenseWord]
    definition: str | None
    earliest_date: str | None
    earliest_year: int | None
    estimated: list[bool]
    first_date: str | None
    first_is_isolated: bool
    first_year: int | None
    flags: list[str]
    id: str
    inventory_id: str | None
    kind: str
    label: str
    lower: list[float]
    name: str | None
    number: str | None
    parent: str | None
    pos: str | None
    share: list[float]
    stability: float
    suggestion: Suggestion | None
    synonyms: list[str]
    upper: list[float]
    usage_label: str | None
    uses: list[int]
    words: list[SenseWord]


class Trend(Record):
    count: int
    documents: int
    first_per_million: float
    last_per_million: float
    slope: float
    term: str


class Trial(Record):
    accuracy: float
    algorithm: str
    modification: ModificationSettings | None
    time: str


class TypicalTerm(Record):
    documents: int
    score: float
    term: str


class UnrecordedSense(Record):
    evidence: float
    first_date: str | None
    first_year: int | None
    label: str
    quotation: Use
    sense: str
    suggestion: str | None
    uses: int


class UnusedSense(Record):
    inventory_id: str
    label: str
    last_date: str | None
    last_year: int | None
    sense: str
    uses: int


class UploadReport(Record):
    added: int
    changed: list[ChangedRow]
    columns: Record
    date_fields: Record
    duplicates: int
    encodings: Record
    first_date: str | None
    first_year: int | None
    formats: Record
    known_texts: int
    last_date: str | None
    last_year: int | None
    marked: Record
    outliers: list[Outlier]
    rejected: list[Rejection]
    rejected_count: int
    replaced: int
    warnings: list[str]


class Usage(Record):
    per_million: float
    quotation: Quotation | None
    uses: int
    years: str | None


class Use(Record):
    author: str | None
    category: str | None
    confirmed: bool
    date: str
    document: str
    end: int
    genre: str | None
    isolated: bool
    left: str
    match: str
    meta: Record
    meta_is_cut: bool
    pos: str | None
    probabilities: Record
    read: bool
    redated: bool
    redated_to: str | None
    right: str
    sense: str
    start: int
    suspect_date: str | None
    title: str | None
    year: int


class UseReference(Record):
    document: str
    start: int


class UsualSpan(Record):
    end: int
    first_date: str
    label: str
    last_date: str
    start: int
    to: str


class ValueShare(Record):
    adjusted: float | None
    id: str
    onset: Onset | None
    share: float
    uses: int


class WholeDocument(Record):
    author: str | None
    category: str | None
    date: str
    genre: str | None
    id: str
    meta: Record
    meta_is_cut: bool
    opening: str | None
    predicted_category: str | None
    target: TargetMark | None
    text: str
    title: str | None
    tokens: int
    year: int


class WordCount(Record):
    count: int
    trained: bool
    word: str


class WordNetCheck(Record):
    confirmed: bool | None
    model: str
    novel_sense: str | None
    senses: list[SenseSynset]
    word: str
