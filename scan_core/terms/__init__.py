"""Terms through time: frequency, trends, search, collocates and lexical change."""
