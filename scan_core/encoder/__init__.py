"""The sense encoder: a pretrained transformer and our adapter, which give each use a vector for its meaning."""
