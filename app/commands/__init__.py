"""The commands of `sensescan`, other than those that start a process."""
