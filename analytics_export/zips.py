"""Reading a zip that a user brought. No name in it becomes a path, and no file outgrows its stated size."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

_CHUNK = 2**20
_UNIX = 3
_HAS_PASSWORD, _SAYS_UTF8 = 0x1, 0x800
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError


class BadZip(Exception):
    """`str()` of it is the cause, as a clause with no full stop."""


@dataclass(frozen=True, slots=True)
class Member:
    """Something in a zip that is not a folder. It can be read while the zip is open."""

    _archive: zipfile.ZipFile
    _info: zipfile.ZipInfo

    @property
    def name(self) -> str:
        name = self._info.filename
        # macOS and Linux write names in UTF-8 without saying so, and `zipfile` then reads them as cp437.
        if self._info.create_system == _UNIX and not self._info.flag_bits & _SAYS_UTF8:
            name = self._info.orig_filename.encode("cp437").decode(errors="replace")
        # Windows PowerShell writes backslashes.
        return name.replace("\\", "/").removeprefix("./")

    @property
    def size(self) -> int:
        return self._info.file_size

    @property
    def is_file(self) -> bool:
        """False for a link or a device."""
        return stat.S_IFMT(self._info.external_attr >> 16) in (0, stat.S_IFREG)

    def read(self) -> bytes:
        return b"".join(self.chunks())

    def chunks(self) -> Iterator[bytes]:
        if self._info.flag_bits & _HAS_PASSWORD:
            raise BadZip("it has a password. Zip it again without one")
        # Python cannot inflate the other methods a little at a time.
        if self._info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadZip("it is packed in an unusual way. Zip it again with the usual settings")
        # `zipfile` would report this as a fault of the disk.
        if not 0 <= self._info.header_offset < self._archive.start_dir:
            raise BadZip("its list of files is damaged")
        with _explaining(), self._archive.open(self._info) as file:
            while chunk := file.read(_CHUNK):
                yield chunk


@dataclass(frozen=True, slots=True)
class Zip:
    members: list[Member]
    comment: bytes


@contextmanager
def open_zip(source: Path | bytes) -> Iterator[Zip]:
    """Opening it and reading a member raise `BadZip`. How many and how large they may be is the caller's."""
    with _explaining():
        archive = zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source))
    with archive:
        members = (Member(archive, info) for info in archive.infolist())
        yield Zip([member for member in members if member.name.rpartition("/")[2]], archive.comment)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise BadZip(str(error) or "it is cut short") from error
