"""The studio's calls that export and import."""

import base64
from pathlib import PurePath

from pydantic import Base64Bytes

from blockladder.course.settings import Id
from blockladder.course.typed import Fields
from blockladder.sharing.exporting import export_task, export_unit
from blockladder.sharing.fitting import NameTaken
from blockladder.sharing.importing import NotShared, import_shared
from blockladder.sharing.kattis.importing import NotKattis, import_kattis
from blockladder.studio.calls import Call, Data
from py_judge.plain import plain


class Wanted(Fields):
    id: Id
    is_unit: bool


class Upload(Fields):
    name: str
    data: Base64Bytes
    rename: bool


def export(call: Call) -> Data:
    asked = Wanted.model_validate_json(call.body)
    zipped = (export_unit if asked.is_unit else export_task)(call.workshop.course(), asked.id)
    return {"data": base64.b64encode(zipped).decode()}


def take_zip(call: Call) -> Data:
    asked, course = Upload.model_validate_json(call.body), call.workshop.course()
    try:
        with call.workshop.changing():
            try:
                imported = import_shared(course, asked.data, rename=asked.rename)
            except NotShared:
                imported = import_kattis(course, asked.data, PurePath(asked.name).stem, rename=asked.rename)
    except NameTaken as taken:
        return {"summary": f"{taken} Nothing was imported.", "tasks": [], "notes": [], "taken": True}
    except NotKattis:
        raise NotShared("This zip is neither from Blockladder's Export nor a Kattis package.") from None
    return {**plain(imported), "taken": False}
