"""Secrets kept by playing cards: turned on the table, or watched by a host."""
