"""The shapes of what the routes of entries take and give."""
