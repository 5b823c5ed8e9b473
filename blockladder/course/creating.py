"""A new course, copied from the one that Blockladder ships."""

import json
import re
import secrets
import shutil
from pathlib import Path

from blockladder.course.folder import SETTINGS_FILE
from blockladder.course.schemas import write_schemas
from blockladder.faults import Refusal

_PACKAGE = Path(__file__).parents[1]
_IGNORED = """\
# Students' data and the store's secret. Never commit or publish them.
.blockladder/
# Class lists, gradebooks, backups and downloaded hand-ins hold children's names.
*.csv
*.xlsx
*.db
*.zip
_site/
"""
_EDITOR = {
    "yaml.schemas": {
        "schemas/course.json": "course.yml",
        "schemas/task.json": "tasks/**/task.yml",
        "schemas/check.json": "checks/*.yml",
    }
}


def create_course(folder: Path, title: str | None) -> None:
    there = [path.name for path in folder.iterdir()] if folder.exists() else []
    if set(there) - {".git", ".venv", ".DS_Store", "desktop.ini", "Thumbs.db"}:
        raise Refusal(f"{folder} is not empty. Give a new or empty folder.")
    # A wheel carries the course inside the package. A checkout is itself that course.
    shipped = _PACKAGE / "first-course" if (_PACKAGE / "first-course").is_dir() else _PACKAGE.parent
    for name in ("tasks", "checks", "lessons"):
        if (shipped / name).is_dir():
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(shipped / name, folder / name, ignore=ignore, copy_function=shutil.copyfile)
    shutil.copyfile(shipped / "mkdocs.yml", folder / "mkdocs.yml")
    # Browsers keep work by the course's id, and two teachers on one host may well pick the same name.
    words = re.findall(r"[a-z0-9]+", folder.name.lower()[:40]) or ["course"]
    own = {
        "id": "-".join([*words, secrets.token_hex(2)]),
        "title": json.dumps(title or folder.name, ensure_ascii=False),
    }
    settings = (shipped / SETTINGS_FILE).read_text(encoding="utf-8")
    settings = re.sub(r"(?m)^(id|title): .*", lambda line: f"{line[1]}: {own[line[1]]}", settings)
    (folder / SETTINGS_FILE).write_text(settings, encoding="utf-8")
    (folder / ".gitignore").write_text(_IGNORED, encoding="utf-8")
    (folder / ".vscode").mkdir()
    (folder / ".vscode/settings.json").write_text(json.dumps(_EDITOR, indent=2) + "\n", encoding="utf-8")
    write_schemas(folder)
