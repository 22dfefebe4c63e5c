"""Scores the topics of questions: `python -m bench.questions [--spoken] [FILE …]`.

With no file it scores the held-out sets, and gives totals only, so that nobody tunes to their sentences.
"""

import argparse
import re
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from bench.sentences.labelled import bare
from narrator.hosting.commands import day_commands
from narrator.script.topics import Inquiry
from narrator.story.loading.library import find_story
from narrator.understanding.commands import ORDERS, Command
from narrator.understanding.vocabulary import Vocabulary

HELD_OUT = sorted(Path(__file__).parent.glob("held_out*.tsv"))


def read(file: Path) -> tuple[Vocabulary, list[list[str]]]:
    """A comment gives the story and the players."""
    text = file.read_text(encoding="utf-8")
    about = re.search(r"Story: (\S+)\. Players: (\S+)", text)
    assert about, f"{file} doesn't say its story and players"
    rows = [row.split("\t") for row in text.splitlines() if not row.startswith("#")][1:]
    return Vocabulary(find_story(about[1], None), about[2].split(",")), rows


def report(title: str, rows: list[list[str]], found: list[Inquiry], lists_misses: bool) -> None:
    scored = [(topic, said, inquiry) for (topic, said), inquiry in zip(rows, found, strict=True)]
    wrong = [inquiry for topic, _, inquiry in scored if inquiry.topic != topic]
    counts = {
        "right": len(scored) - len(wrong),
        "right and sure": sum(i.topic == topic and not i.offers for topic, _, i in scored),
        "right or offered": sum(topic in (i.topic, *i.offers) for topic, _, i in scored),
        "wrong and sure": sum(not i.offers and i.topic != "other" for i in wrong),
        "not known": sum(i.topic == "other" for i in wrong),
    }
    print(f"{title}, of {len(rows)}:", ", ".join(f"{name} {n / len(rows):.1%}" for name, n in counts.items()))
    for topic, said, inquiry in scored if lists_misses else ():
        if inquiry.topic != topic:
            print(f"  {said} -> {inquiry}{'?' if inquiry.offers else ''}, not {topic}")


def orders_among(vocabulary: Vocabulary, sentences: list[str]) -> Iterator[tuple[str, Command]]:
    """Those that a game would obey, if they were said to it during a discussion."""
    understand = vocabulary.expected(None, day_commands(fouls=False), amid_talk=True).understand
    for said in sentences:
        meaning = understand(text := f"{vocabulary.language.wake_words[0]} {said}")
        is_order = (
            meaning and meaning.sure and isinstance(meaning.value, Command) and meaning.value.verb in ORDERS
        )
        if (
            meaning
            and isinstance(meaning.value, Command)
            and is_order
            and not vocabulary.inquiry(text, meaning, None, True)
        ):
            yield said, meaning.value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="also lists each sentence that is missed")
    parser.add_argument("--spoken", action="store_true", help="the English set, in synthetic voices")
    args = parser.parse_args()
    for file in args.files or HELD_OUT[: 1 if args.spoken else None]:
        vocabulary, rows = read(file)
        if args.spoken:
            from bench.questions.spoken import heard_inquiries

            report(
                f"{file.name}, spoken",
                rows,
                heard_inquiries(vocabulary, [said for _, said in rows]),
                bool(args.files),
            )
            continue
        times = []
        for _, said in rows:
            began = time.process_time()
            vocabulary.read_inquiry(said)
            times.append(1000 * (time.process_time() - began))
        report(file.name, rows, [vocabulary.read_inquiry(said).inquiry for _, said in rows], bool(args.files))
        orders = list(orders_among(vocabulary, [bare(said) for _, said in rows]))
        print(f"  obeyed as orders: {orders if args.files else [str(order) for _, order in orders]}")
        print(f"  the first takes {times[0]:.0f} ms, and the median {statistics.median(times):.2f} ms")


if __name__ == "__main__":
    main()
