import pytest

from py_judge.host.metrics.languages import outline
from py_judge.metrics.measuring import measure
from py_judge.metrics.tree import UnreadableSource
from tests.py_judge.host.metrics.samples import MODULA_2


@pytest.mark.parametrize(
    ("body", "decisions", "nesting", "statements"),
    [
        ("a := 1; WriteLn; ; b := a", 0, 0, 3),
        ("IF a THEN x ELSIF b THEN y ELSIF c THEN z ELSE w END", 3, 1, 5),
        ("IF a THEN x ELSE IF b THEN y END END", 2, 2, 4),
        ("CASE a OF | 1, 2: x | 3..5: IF b THEN y END | 6: ELSE z END", 4, 2, 5),
        ("REPEAT REPEAT x UNTIL a UNTIL b; y", 2, 2, 4),
        ("LOOP IF a THEN EXIT END END", 2, 2, 3),
        ("WHILE a DO FOR i := 9 TO 1 BY -1 DO x END END", 2, 2, 3),
        ("WITH point^ DO IF a THEN x := 1 END END", 1, 1, 3),
        ("(* IF (* nested *) WHILE *) Write('\\'); Write(\"END's\"); Write('IF')", 0, 0, 3),
        ("(* don't *) IF a THEN Write('(*') END (* it's *); <* IF *> x", 1, 1, 3),
        ("x EXCEPT y FINALLY z", 1, 1, 3),
    ],
)
def test_statements_are_counted_however_they_are_written(body, decisions, nesting, statements):
    metrics = measure(outline(f"MODULE M; BEGIN {body} END M.", "modula-2"))
    assert (metrics.decisions, metrics.nesting, metrics.statements) == (decisions, nesting, statements)


def test_procedures_nest_and_types_are_not_taken_for_code():
    program = outline(MODULA_2, "modula-2")
    assert [(part.kind, part.name, part.first_line, part.last_line) for part in program.parts[0].walk()] == [
        ("unit", "Shapes", 1, 15),
        ("function", "Outer", 8, 13),
        ("function", "Inner", 9, 11),
        ("branch", "IF", 10, 10),
        ("unit", "Local", 14, 14),
    ]


def test_a_definition_module_has_headings_but_no_functions():
    source = "DEFINITION MODULE D; PROCEDURE A(x: REAL; y: REAL); PROCEDURE B; END D."
    assert measure(outline(source, "modula-2")).functions == 0


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("MODULE M; BEGIN\nIF a THEN x\nEND M.", "END is missing"),
        ("MODULE M; BEGIN\nWHILE a x END END M.", "line 2: expected DO"),
        ("MODULE M; BEGIN x END END M.", "expected M"),
        ("print(1)", "MODULE is missing"),
    ],
)
def test_broken_source_is_refused_with_its_cause(source, complaint):
    with pytest.raises(UnreadableSource, match=complaint):
        outline(source, "modula-2")
