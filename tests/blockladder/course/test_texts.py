import base64
from html.parser import HTMLParser

import pytest


def _elements(html):
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            found.append((tag, dict(attrs)))

    Reader().feed(html)
    return found


def test_a_statement_gives_title_body_and_hints(draft):
    draft.task(
        statement="# Twice *over*\n\nBody\n\n```\n## Hint\n```\n\n## Hint\n\nOne\n\n## hint 2\n\n**Two**\n"
    )
    text = draft.load().text_in("en")
    assert text.title == "Twice over"
    assert text.body == "<p>Body</p>\n<pre><code>## Hint\n</code></pre>\n"
    assert text.hints == ("<p>One</p>\n", "<p><strong>Two</strong></p>\n")


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](JaVa&#x53;cript:alert(1))",
        "<javascript:alert(1)>",
        "[a](data:text/html,hello)",
        "[a][b]\n\n[b]: vbscript:x",
    ],
)
def test_markup_that_could_run_stays_text(draft, markdown):
    draft.task(statement=f"# Title\n\n{markdown}\n")
    assert {tag for tag, _ in _elements(draft.load().text_in("en").body)} == {"p"}


def test_a_picture_travels_inside_its_statement(draft):
    draft.write("tasks/double/my map.svg", "<svg/>")
    draft.task(statement="# Title\n\n![A map](<my map.svg>)\n")
    source = "data:image/svg+xml;base64," + base64.b64encode(b"<svg/>").decode()
    assert ("img", {"src": source, "alt": "A map"}) in _elements(draft.load().text_in("en").body)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ("![x](https://pictures.example/a.png)", "not in this folder"),
        ("![x](//pictures.example/a.png)", "not in this folder"),
        ("![x](../../outside.png)", "not in this folder"),
        ("![x](solution.py)", "must be one of"),
        ("![x](absent.png)", "is missing"),
        ("![x](absent%00.png)", "is missing"),
        ("![](here.png)", "Describe the picture"),
    ],
)
def test_a_picture_is_a_described_file_of_the_task(draft, picture, cause):
    draft.write("outside.png", "x")
    draft.write("tasks/double/here.png", "x")
    draft.task(statement=f"# Title\n\n{picture}\n")
    (fault,) = draft.faults()
    assert fault.startswith("tasks/double/statement.md:3: ")
    assert cause in fault


def test_a_translation_must_have_as_many_hints(draft):
    draft.write("tasks/double/statement.es.md", "# Doble\n\n## Hint\n\nUna\n")
    assert "has 1 `## Hint`, but statement.md has 0" in draft.faults()[0]


def test_the_page_is_in_the_courses_first_language_where_it_can_be(draft):
    draft.append("course.yml", "languages: [es, en]\n")
    draft.append("tasks/double/task.yml", "language: en\nwrong:\n  echo: {advice: Double it.}\n")
    draft.write("tasks/double/wrong/echo.py", "print(input())")
    draft.write("tasks/double/statement.es.md", "# Doble\n\n## Advice for echo\n\nDuplícalo.\n")
    (task,) = draft.compile().tasks
    assert (task.page["title"], task.texts["en"]["double"]["title"]) == ("Doble", "Double")
    assert task.page["advice"] == {"Double it.": "Duplícalo."}


def test_a_lesson_that_no_unit_would_show_is_a_fault(draft):
    draft.write("lessons/lops.md", "# Loops\n")
    assert "no unit has the id lops" in draft.faults()[0]


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("##Hint", "Put a space"),
        ("##\xa0Hint", "non-breaking space"),
        ("## Hint 1: start small", "`## Hint` alone"),
        ("![A park](my park.PNG)", "![…](<my park.PNG>)"),
    ],
)
def test_what_would_be_shown_as_it_was_typed_is_refused_unless_it_is_code(draft, slip, cause):
    draft.task(statement=f"# Double\n\n{slip}\n")
    (fault,) = draft.faults()
    assert fault.startswith("tasks/double/statement.md:3: ") and cause in fault
    draft.task(statement=f"# Double\n\n```\n{slip}\n```\n")
    assert slip.replace("\xa0", "") in draft.load().texts["en"].body.replace("\xa0", "")


def test_hints_may_be_numbered_and_pictures_named_as_on_windows(draft):
    draft.write("tasks/double/my pictures/park.svg", "<svg/>")
    draft.task(statement="# Double\n## Hint1\nA\n## Hint #2.\n![A park](<my pictures\\park.svg>)\n")
    text = draft.load().texts["en"]
    assert (text.body, len(text.hints)) == ("", 2) and "data:image/svg" in text.hints[1]


def test_a_translation_is_not_passed_over_for_the_case_of_its_language(draft):
    draft.append("course.yml", "languages: [en, zh-Hant]\n")
    draft.write("tasks/double/statement.zh-hant.md", "# 兩倍\n")
    assert "calls this language zh-Hant" in draft.faults()[0]
