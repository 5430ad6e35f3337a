"""Terms through time: frequency, trends, search, categorisation and lexical change."""
