"""The hurried command, going on from game to game even with --json."""

from narrator.hosting.evening import Evening
from tests.ui import hurried

if __name__ == "__main__":
    start = Evening.__init__
    Evening.__init__ = lambda self, ports, story, one_game, **more: start(self, ports, story, False, **more)
    hurried._run()
