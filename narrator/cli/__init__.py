"""Commands and the terminal display: the only place where the parts are wired together."""
