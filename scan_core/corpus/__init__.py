"""Documents, their token index, and the snippets of a target."""
