"""The engines, which all return the same `SenseModel`, and the numerics that they share."""
