import io
import stat
import struct
import zipfile
from contextlib import suppress

import pytest

from analytics_export.zips import BadZip, open_zip


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def listed_as(data, offset, form, value):
    """With one field changed in the zip's list of files."""
    changed = bytearray(data)
    struct.pack_into(form, changed, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def read(data):
    with open_zip(data) as archive:
        return {member.name: member.read() if member.is_file else None for member in archive.members}


def test_files_have_forward_slashes_and_folders_are_left_out():
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {"./": "", "a/": "", "b\\": "", "./a/one": "1", "b\\two": "2", link: "a/one"}
    assert read(zipped(files)) == {"a/one": b"1", "b/two": b"2", "link": None}


def test_a_name_from_macos_keeps_its_letters():
    unflagged = listed_as(listed_as(zipped({"José.json": "1"}), 8, "<H", 0), 5, "<B", 3)
    with open_zip(unflagged) as archive:
        assert [member.name for member in archive.members] == ["José.json"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"a photo", "not a zip"),
        (listed_as(zipped({"a": "1"}), 8, "<H", 1), "password"),
        (zipped({"a": "1"}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"a": "1"})[5:], "list of files is damaged"),
        (listed_as(zipped({"a": bytes(10_000)}), 24, "<I", 10), "CRC"),
    ],
    ids=["other", "password", "method", "start lost", "larger than it says"],
)
def test_a_zip_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(BadZip, match=cause):
        read(data)


def test_a_changed_byte_never_gives_other_content_or_another_error():
    data = zipped({"a": "some text " * 9})
    for place in range(len(data)):
        for byte in (0, 0x41, 0xFF):
            with suppress(BadZip):
                found = read(data[:place] + bytes([byte]) + data[place + 1 :])
                assert set(found.values()) <= {b"some text " * 9, None}
