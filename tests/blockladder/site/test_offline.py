import json

from blockladder.site import offline


def kept(site, files):
    for name, text in {"assets/app/service-worker.js": "", **files}.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")
    offline.make_offline(site, "course", "Year 5")
    first_line = (site / "sw.js").read_text("utf-8").splitlines()[0]
    return json.loads(first_line.removeprefix("const COURSE = ").removesuffix(";"))


def addresses(entries):
    return {entry["url"] for entry in entries}


def test_translations_are_listed_by_language_and_the_rest_for_everyone(tmp_path):
    spanish = {"assets/locales/es.json", "titles.es.json", "tasks/a/text.es.json", "units/u/text.es.json"}

    course = kept(tmp_path, dict.fromkeys([*spanish, "titles.zh-Hant.json", "index.html", "a #1.png"], ""))

    assert addresses(course["languages"]["es"]) == spanish
    assert addresses(course["languages"]["zh-Hant"]) == {"titles.zh-Hant.json"}
    assert addresses(course["shared"]) == {"index.html", "a%20%231.png", "manifest.webmanifest"}


def test_what_a_host_does_not_serve_or_a_device_should_not_hold_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(offline, "LARGEST_KEPT", 1000)
    files = {
        ".nojekyll": "",
        ".git/HEAD": "",
        "404.html": "",
        "film.mp4": "x" * 1001,
    }

    assert addresses(kept(tmp_path, files)["shared"]) == {"manifest.webmanifest"}


def test_the_script_changes_only_when_the_site_does(tmp_path):
    first = kept(tmp_path, {"index.html": "one"})

    assert kept(tmp_path, {"index.html": "one"}) == first
    assert kept(tmp_path, {"index.html": "two"}) != first
