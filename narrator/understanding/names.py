"""A player may be called Will, Stop or Player 3, and then those words don't always mean the player."""

from collections.abc import Sequence

from narrator.story.sentences import Mark
from narrator.understanding.phrases import Phrase, Sentence

CALLING = "calling"


def only_calls(sentence: Sentence, fillers: Sequence[Phrase]) -> bool:
    """Whether it is a name with a greeting or an exclamation, and no word of choosing: "poor Priya"."""
    calling = [phrase._replace(mark=Mark.TALK, rank=0) for phrase in sentence.phrases([CALLING])]
    names = [name._replace(mark=Mark.PLAIN, rank=-1) for name in sentence.listed("names")]
    marks = {phrase.mark for phrase in sentence.cut([*calling, *names, *fillers])}
    return marks - {Mark.FILLER} == {Mark.TALK, Mark.PLAIN}


def with_names_weighed(
    sentence: Sentence, phrases: Sequence[Phrase], commands: Sequence[Phrase]
) -> list[Phrase]:
    """A name that could be another answer or a command is asked about. One that is a common word is weak."""
    names = sentence.listed("names")
    # Beside the name itself, a word that is spelled like it is another word: "Maria is mafia".
    plain = {name.value for name in names if not name.is_loose}
    names, phrases = ([p for p in some if not (p.is_loose and p.value in plain)] for some in (names, phrases))
    spans = {(name.start, name.end) for name in names}
    kept = [p for p in phrases if not ((p.start, p.end) in spans and p.is_answer and p.value.isdecimal())]
    weighed = []
    for name in names:
        otherwise = sentence.cut([*kept, *commands], name.start, name.end)
        if any(phrase.mark is None for phrase in otherwise):
            weighed.append(name._replace(rank=0))
        elif name.is_loose:
            continue
        elif any(phrase.value not in ("", name.value) for phrase in otherwise):
            weighed.append(name._replace(mark=Mark.UNSURE, rank=0))
        else:
            is_clear = name.mark is Mark.PLAIN and sentence.pause_at(name.end)
            weighed.append(name._replace(mark=Mark.WEAK, clear=is_clear))
    return kept + weighed
