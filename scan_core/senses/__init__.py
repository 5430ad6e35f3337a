"""SCAN: the model of senses over time, and the engines that fit it."""
