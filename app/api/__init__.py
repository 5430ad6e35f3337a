"""What the routes of every domain share: errors, policies, pages and files."""
