"""The winners of past weeks and months."""
