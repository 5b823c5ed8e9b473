"""A compiled language, as its commands declare it."""

import json
import re
from dataclasses import dataclass, field

from py_judge.host.readers import Language
from py_judge.languages import Reading


@dataclass(frozen=True, kw_only=True)
class Toolchain:
    suffixes: tuple[str, ...]
    compile: tuple[str, ...]
    run: tuple[str, ...]
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each `{placeholder}` in the commands, patterns to try on the source. `{name}` names the file."""
    metrics: str | None = None
    """The front end that measures it."""
    folders: tuple[str, ...] = ()
    seconds: int = 5
    megabytes: int = 512

    def language(self) -> Language:
        return Language(self.suffixes, self._read)

    def placeholders(self, source: str) -> dict[str, str]:
        found = {"name": "Main"}
        for placeholder, patterns in self.names.items():
            matches = (re.search(pattern, source, re.MULTILINE) for pattern in patterns)
            found[placeholder] = next((m[1] for m in matches if m), found.get(placeholder, ""))
        if found.get("package"):
            found["package"] += "."
        return found | {"file": found["name"] + self.suffixes[0]}

    def _read(self, source: str) -> Reading:
        from py_judge.host.compiled.reading import CompiledReading

        return CompiledReading(self, source)


def declared_by(toolchain: str) -> Language:
    return Toolchain(**json.loads(toolchain)).language()


_CLASS = r"(?:(?:final|abstract) +)?class +(\w{1,60})\s*(?:[{<]|extends|implements|//|/\*)"
# The file must be named after a public class. If there is none, it is the one with `main` that is run.
_JAVA_NAMES = (
    rf"^public +{_CLASS}",
    rf"^{_CLASS}(?:(?!^{_CLASS})[\s\S])*?\bvoid +main\b",
    rf"^[ \t]*public +{_CLASS}",
    rf"^[ \t]*{_CLASS}",
)
# One collector thread and no optimising compiler: such programs are short, and start sooner so.
_LEAN = ("-Xmx256m", "-Xss16m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")

JAVA = Toolchain(
    suffixes=(".java",),
    compile=("javac", *(f"-J{option}" for option in _LEAN), "-encoding", "UTF-8", "-d", ".", "{file}"),
    run=("java", *_LEAN, "-cp", ".", "{package}{name}"),
    names={
        "name": _JAVA_NAMES,
        "package": (r"^[ \t]*package +(\w[\w.]{0,200}) *;",),
    },
    metrics="java",
).language()

MODULA_2 = Toolchain(
    suffixes=(".mod", ".m2"),
    # Without -Werror, gm2 guesses at a missing word and compiles the program even so.
    compile=("gm2", "-Werror", "-fsoft-check-all", "-flibs=log,pim,iso", "-o", "program", "{file}"),
    run=("./program",),
    names={"name": (r"^[ \t]*MODULE\s+(\w{1,60})\s*;",)},
    metrics="modula-2",
    seconds=2,
).language()
