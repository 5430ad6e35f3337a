"""Renamings, respellings and replacements, and terms that merely fell. All are model-labelled.

An entry was dropped only if its corpus has under five uses of a term. No held-out entry was looked at in tuning.
"""

# Each line is a corpus, an old term, and what replaced it. `|` separates answers that are equally right.
_TUNING_PAIRS = """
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
ungdc: ceylon > sri lanka
ungdc: under-developed > developing
sotu: porto rico > puerto rico
sotu: hayti > haiti
sotu: chili > chile
sotu: to-day > today
"""
_HELD_OUT_PAIRS = """
ungdc: gold coast > ghana
ungdc: czechoslovakia > czech republic | slovakia
ungdc: arab jamahiriya > libya
ungdc: eec > eu | european union | european community
ungdc: teheran > tehran
ungdc: ruanda > rwanda
ungdc: nyasaland > malawi
ungdc: northern rhodesia > zambia
ungdc: bechuanaland > botswana
ungdc: basutoland > lesotho
ungdc: british guiana > guyana
ungdc: spanish sahara > western sahara
ungdc: portuguese guinea > guinea-bissau
ungdc: french somaliland > djibouti
ungdc: cameroons > cameroon
ungdc: togoland > togo
ungdc: siam > thailand
ungdc: leopoldville > kinshasa | zaire
ungdc: disabled persons > disabilities
ungdc: ecafe > escap
ungdc: sadcc > sadc
ungdc: carifta > caricom
ungdc: pacific forum > islands forum
ungdc: amisom > atmis
ungdc: monuc > monusco
ungdc: west irian > papua | west papua
ungdc: far east > east asia
sotu: san domingo > santo domingo | dominican republic
sotu: laborers > workers
sotu: employes > employees
sotu: to-morrow > tomorrow
sotu: indorsed > endorsed
sotu: negroes > blacks | african americans
sotu: merchant vessels > merchant marine | merchant ships
acl: word-net > wordnet
acl: sub-task > subtask
acl: web site > website
acl: pre-trained > pretrained
"""
_TUNING_FALLEN = {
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
_HELD_OUT_FALLEN = {
    "ungdc": """aggressors, vietnam war, neo-colonialism, bantustans, biafra, katanga, hungary, algeria, tibet,
        angola, mandela, sanctions committee, oil crisis, commodity prices, self-determination, napalm, disarmament,
        blocs, smith, ebola, landmines, uruguay round, tsunami, ozone""",
    "sotu": """blockade, privateers, indemnity, customhouse, harbors, pacific coast, rebellion, emancipation, patents,
        lighthouses, cotton, reciprocity, inflation, soviet, mint, sugar, emigrants""",
    "acl": """unification, hpsg, svm, phrase table, word alignment, thesaurus, tagset, verb""",
}
# The sure pairs of `sure_pairs` that were read, and are one word or thing under two spellings or names.
_READ_AS_RIGHT = """
data set > dataset, labelled > labeled, multiscale > multi-scale, web site > website, automobile > car,
life cycle > lifecycle, pension plan > retirement plan, soviet union > russia, united kingdom > uk,
breast-feeding > breastfeeding, home run > homer, policy makers > policymakers, rain forest > rainforest,
uighur > uyghur, honour > honor, afterwards > later, neighbour > neighbor, behaviour > behavior, dispatch > despatch,
colour > color, defence > defense, centre > center, favour > favor, favourable > favorable, theatre > theater
"""


def _parsed(lines: str) -> dict[str, tuple[str, list[str]]]:
    pairs = {}
    for line in lines.strip().splitlines():
        corpus, pair = line.split(": ")
        old, answers = pair.split(" > ")
        pairs[old] = corpus, answers.split(" | ")
    return pairs


def _listed(fallen: dict[str, str]) -> dict[str, str]:
    return {" ".join(term.split()): corpus for corpus, terms in fallen.items() for term in terms.split(",")}


# For each half: an old term -> its corpus and the right answers, and a fallen term -> its corpus.
PAIRS = {"tuning": _parsed(_TUNING_PAIRS), "held out": _parsed(_HELD_OUT_PAIRS)}
FALLEN = {"tuning": _listed(_TUNING_FALLEN), "held out": _listed(_HELD_OUT_FALLEN)}
READ_AS_RIGHT = {" ".join(pair.split()) for pair in _READ_AS_RIGHT.split(",")}
