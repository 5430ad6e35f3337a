"""Training sense models, and reading them."""
