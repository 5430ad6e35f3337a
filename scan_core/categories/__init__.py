"""Learning the categories of documents, with or without the help of their dates."""
