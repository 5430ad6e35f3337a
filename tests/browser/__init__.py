"""The workbench, in a real Chromium."""
