"""Progress bars on standard error."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from narrator.speech.downloads import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One bar at a time, on the screen only while its job runs, so it never fights another display."""
    bars: dict[str, Any] = {}
    shown = ExitStack()

    def update(name: str, done: int, total: int) -> None:
        if name not in bars:
            shown.close()
            bars[name] = shown.enter_context(_bar(name))
            shown.callback(bars.clear)
        bars[name].update(bars[name].task_ids[0], completed=done, total=total)
        if done >= total:
            shown.close()

    with shown:
        yield update


def _bar(name: str) -> Any:
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    # The usual columns, but that a story's name is never read as markup.
    columns = TextColumn("{task.description}", markup=False), *Progress.get_default_columns()[1:]
    bar = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    bar.add_task(name)
    return bar
