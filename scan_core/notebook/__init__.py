"""What the service computes, from plain values to data frames. Columns have the names of the API's fields."""
