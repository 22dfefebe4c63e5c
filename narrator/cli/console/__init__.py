"""Screens, keyboards and lights for a game. `wiring.open_console` chooses among them."""
