"""Renamings, respellings and replacements, and terms that merely fell. All are model-labelled.

The lists were written before the method. An entry was dropped only if its corpus has under five uses of a term.
"""

# Each line is a corpus, an old term, and what replaced it. `|` separates answers that are equally right.
_PAIRS = """
ungdc: burma > myanmar
ungdc: upper volta > burkina faso | burkina
ungdc: dahomey > benin
ungdc: kampuchea > cambodia
ungdc: swaziland > eswatini
ungdc: byelorussian > belarus | belarusian
ungdc: southern rhodesia > zimbabwe
ungdc: ivory coast > ivoire
ungdc: zaire > congo | democratic republic
ungdc: tanganyika > tanzania
ungdc: malaya > malaysia
ungdc: peking > beijing
ungdc: cape verde > cabo verde
ungdc: turkey > türkiye
ungdc: east pakistan > bangladesh
ungdc: new hebrides > vanuatu
ungdc: formosa > taiwan
ungdc: surinam > suriname
ungdc: mankind > humankind | humanity
ungdc: co-operation > cooperation
ungdc: co-ordination > coordination
ungdc: moslem > muslim
ungdc: european community > european union
ungdc: oau > african union | au
ungdc: gatt > wto | trade organization
ungdc: csce > osce
ungdc: soviet union > russian federation | russia
ungdc: atomic weapons > nuclear weapons
ungdc: mdgs > sdgs
ungdc: western samoa > samoa
ungdc: malagasy republic > madagascar
ungdc: kiev > kyiv
ungdc: viet-namese > vietnamese
ungdc: indo-china > indochina
ungdc: peace-keeping > peacekeeping
ungdc: world-wide > worldwide
sotu: intrusted > entrusted
sotu: buenos ayres > buenos aires
sotu: new granada > colombia
sotu: persia > iran
sotu: manufactories > factories
sotu: atomic > nuclear
sotu: wage-workers > wage earners | workers
sotu: viet-nam > vietnam
sotu: war department > defense department | pentagon
acl: co-reference > coreference
acl: data set > dataset
acl: multi-lingual > multilingual
acl: on-line > online
"""
# These were in view when the work was planned, so they belong to no half.
_SEEN = """
ungdc: ceylon > sri lanka
ungdc: under-developed > developing
sotu: porto rico > puerto rico
sotu: hayti > haiti
sotu: chili > chile
sotu: to-day > today
"""
_FALLEN = {
    "ungdc": """apartheid, colonialism, imperialism, détente, decolonization, racist, trusteeship, colonial, liberation,
        pretoria, namibia, communist, hydrogen, armaments, superpowers, sea-bed, non-aligned, socialist, mercenaries,
        zionist, berlin, suez, portuguese, bosnia, kosovo, contadora, perestroika, raw materials, arms race, cold war,
        foreign troops, racial discrimination, nuclear tests, external debt, east timor, national liberation""",
    "sotu": """slavery, tariff, specie, piracy, polygamy, militia, silver, tribes, cavalry, telegraph, steamers,
        coinage, postage, fortifications, consul, seamen, vessels, spain, cuba, canal, railroad, pensions, bullion,
        communist, tonnage, arbitration, public lands, postmaster, indians, gold, wool, extradition, fisheries""",
    "acl": """parser, grammar, lexicon, wordnet, treebank, xml, ontology, bleu, lstm, crf, tagger, morphological,
        smt system""",
}


def _parsed(lines: str) -> dict[str, tuple[str, list[str]]]:
    pairs = {}
    for line in lines.strip().splitlines():
        corpus, pair = line.split(": ")
        old, answers = pair.split(" > ")
        pairs[old] = corpus, answers.split(" | ")
    return pairs


PAIRS = _parsed(_PAIRS)  # an old term -> its corpus, and the right answers
SEEN = _parsed(_SEEN)
FALLEN = {term.strip(): corpus for corpus, terms in _FALLEN.items() for term in terms.split(",")}
