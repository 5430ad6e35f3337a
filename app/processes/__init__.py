"""The processes that can be started, with their log and the demo."""
