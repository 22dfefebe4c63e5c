"""Voice profiles: which voice tells a story, how fast, and over which night sound."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from narrator.errors import BadInput
from narrator.story import limits, shipped
from narrator.story.files.document import Node
from narrator.story.files.folders import contents, is_file, name_of, yaml_beside, yaml_files
from narrator.story.files.problems import Problem, TooManyErrors, refuse_errors
from narrator.story.files.reader import NO, Reader
from narrator.story.loading import keys
from narrator.story.loading.sounds import find_sound
from narrator.story.story import Variant
from narrator.story.story import VoiceProfile as VoiceProfile
from narrator.story.template import Voice
from narrator.story.text import quoted
from narrator.suggestions import suggest

ENGINES = ("piper", "system")
NIGHT_SOUNDS = ("city", "forest", "crypt", "sea", "pulse", "none")
SLOWEST, FASTEST = 0.5, 2.0
_PIPER_NAME = re.compile(r"([a-z]{2,3})_([a-z]{2})-(\w+)-(x_low|low|medium|high)", re.IGNORECASE)
_SYSTEM_NAME = re.compile(r"\w[\w ()+.,-]*")


def find_voice(name_or_path: str, own_folder: Path | None) -> VoiceProfile:
    """The user's own profiles are in `voices` inside their stories folder."""
    known = yaml_files(shipped.VOICES) | yaml_files(own_folder / "voices" if own_folder else None)
    path = Path(name_or_path)
    if not is_file(path):
        if piper := _piper_name(name_or_path):
            return VoiceProfile("piper", piper)
        if path.name != name_or_path or name_of(path) not in known:
            cure = suggest(name_of(path), known, "give a voice profile's file.")
            raise BadInput(f"There is no voice {quoted(name_or_path)}: {cure}")
        path = known[name_of(path)]
    profile, problems = check_voice(path)
    refuse_errors(problems)
    return profile


def check_voice(path: Path) -> tuple[VoiceProfile, list[Problem]]:
    reader, profile = Reader(), VoiceProfile()
    with suppress(TooManyErrors):
        profile = _read_file(reader, path)
    return profile, reader.problems


def story_voice(reader: Reader, node: Node, inherited: VoiceProfile) -> VoiceProfile:
    """What a story's `voice` makes of the voice that it would otherwise have."""
    if isinstance(node.value, dict):
        return _changed(reader, node, inherited)
    name, known = reader.text(node), yaml_files(shipped.VOICES)
    if piper := _piper_name(name):
        return replace(inherited, engine="piper", voice=piper)
    has_voices = any(name_of(path) == "voices" for path in contents(node.file.parent))
    own = yaml_beside(node.file, f"voices/{name}") if has_voices else None
    path = own or known.get(name.lower()) or yaml_beside(node.file, name)
    if path is None:
        reader.unknown(node, "voice", name, known)
        return inherited
    profile = _read_file(reader, path)
    return replace(profile, night_sound=profile.night_sound or inherited.night_sound)


def other_voices(reader: Reader, variants: Iterable[Variant]) -> dict[str, VoiceProfile]:
    voices: dict[str, VoiceProfile] = {}
    for variant in variants:
        for name in (piece.name for piece in variant.pieces if isinstance(piece, Voice)):
            if name and name not in voices:
                voices[name] = story_voice(reader, replace(variant.node, value=name), VoiceProfile())
                if len(voices) == limits.OTHER_VOICES + 1:
                    cure = f"keep it to {limits.OTHER_VOICES} besides the narrator's."
                    reader.error(variant.node, f"The story has too many voices: {cure}")
    return voices


def _read_file(reader: Reader, path: Path) -> VoiceProfile:
    root = reader.open(path)
    if root and root.value == {}:
        reader.error(root, "The voice profile is empty: start it with `engine: piper` or `engine: system`.")
    return _changed(reader, root, VoiceProfile()) if root else VoiceProfile()


def _changed(reader: Reader, node: Node, profile: VoiceProfile) -> VoiceProfile:
    fields = reader.fields(node, keys.VOICE)
    engine = reader.choice(fields.get("engine"), ENGINES)
    voice = reader.text(fields["voice"]) if "voice" in fields and fields["voice"].value else ""
    if engine is None and voice.lower() in yaml_files(shipped.VOICES) and node.key:
        profile = story_voice(reader, fields["voice"], profile)
    elif (engine or ("piper" if _piper_name(voice) else profile.engine)) == "piper":
        name = _piper_name(voice) if voice else _piper_name(profile.voice)
        if name is None:
            example = "write it like `voice: en_US-john-medium`, or use `engine: system`."
            fault = f"{quoted(voice)} is not a Piper voice's name" if voice else "Piper needs a voice"
            reader.error(fields.get("voice", node), f"{fault}: {example}")
        profile = replace(profile, engine="piper", voice=name or "")
    elif engine or voice:
        if voice and not _SYSTEM_NAME.fullmatch(voice):
            reader.error(fields["voice"], f"{quoted(voice)} is not a voice's name: use letters and digits.")
        profile = replace(profile, engine="system", voice=voice)
    if "pace" in fields:
        profile = replace(profile, pace=reader.factor(fields["pace"], SLOWEST, FASTEST))
    if "night_sound" in fields:
        profile = replace(profile, night_sound=_night_sound(reader, fields["night_sound"]))
    return profile


def _piper_name(text: str) -> str | None:
    found = _PIPER_NAME.fullmatch(text)
    return found and f"{found[1].lower()}_{found[2].upper()}-{found[3].lower()}-{found[4].lower()}"


def _night_sound(reader: Reader, node: Node) -> str | Path | None:
    name = reader.text(node)
    if name.lower() in NO:
        return "none"
    if "." in name:
        return find_sound(reader, node, name, limits.NIGHT_SOUND_SECONDS)
    return reader.choice(node, NIGHT_SOUNDS)
