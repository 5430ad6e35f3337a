"""From a query to its uses, and what surrounds them."""
