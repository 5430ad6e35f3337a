"""Makes the sense encoder's graphs, adapters and heads.

    make extras
    python -m training DATA --bfloat16         # needs WordNet 3.0; about 75 minutes of one core
    python -m training DATA --keep-adapters    # the heads for grammar alone; 12 minutes
    python -m training.definitions DATA        # the weights that choose a definition; 4 minutes

Leave out `--bfloat16` on a processor without those instructions. The files go into `scan_core/encoder/data`, whose
`NOTICE` has the credits and terms. Another run gives files of like quality, but not the same bytes.

`DATA` holds files of gzipped JSON lines:

- `semcor/sentences.jsonl.gz` trains the adapters and English grammar. `sense` is WordNet 3.0's number, as in
  `{"text": "The jury met.", "uses": [{"lemma": "jury", "pos": "n", "sense": 1, "start": 4, "end": 8}]}`.
- `noad/masc.jsonl.gz` trains English grammar and definitions. It is laid out likewise, with universal tags and the ids
  of the dictionary's senses.
- `noad/semcor.jsonl.gz` is the same for SemCor's text. `noad/wordnet_map.jsonl.gz` has a `sense` on each line, with its
  sense keys in `wordnet`. Both serve the definitions.
- `oewn/uses.jsonl.gz` trains English grammar. A line is one use, with its `text`.
- `elexis/sentences.jsonl.gz` trains multilingual grammar. It is laid out as `noad` is, with a `language`.
- `ud/NAME.jsonl.gz` trains grammar, for `en_ewt`, `de_gsd`, `es_gsd`, `fr_gsd`, `no_bokmaal` and `ru_taiga`. A line has
  `split`, `text`, `forms`, `lemmas`, `upos`, and `multiword` as `[from, to, surface]`.
"""
