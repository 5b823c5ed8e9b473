import pytest

from py_judge.host.metrics.languages import outline
from py_judge.metrics.measuring import measure
from py_judge.metrics.tree import UnreadableSource
from tests.py_judge.host.metrics.samples import JAVA


def in_method(body):
    return measure(outline(f"class A {{ void run() {{\n{body}\n}} }}", "java"))


@pytest.mark.parametrize(
    ("body", "decisions", "nesting", "statements"),
    [
        ("int a; int b = 1; b++; f(a && b > 0);", 0, 0, 3),
        ("for (;;) while (a) if (b) c(); else d();", 3, 3, 5),
        ("if (a) x(); else if (b) y(); else if (c) z(); else w();", 3, 1, 5),
        ("if (a) x(); else { if (b) y(); }", 2, 2, 4),
        ("if (a) if (b) x(); else y(); z();", 2, 2, 5),
        ("do x(); while (a); while (b);", 2, 1, 3),
        ("do { do { x(); } while (a); } while (b);", 2, 2, 3),
        ("outer: for (int a : all) { continue outer; }", 1, 1, 2),
        ("switch (a) { case 1: case 2: x(); break; case 3: y(); default: z(); }", 2, 1, 5),
        ("int n = switch (a) { case A, B -> 1; case C -> { yield b ? 2 : 3; } default -> 4; };", 3, 2, 4),
        ("switch (a) { case Point(int x, int y) when x > y -> f(); case null, default -> g(); }", 1, 1, 3),
        ("Map<?, ? extends List<?>> m = a ? b : c ? d : e;", 2, 1, 1),
        ("try (var r = open()) { x(); } catch (A | B e) { y(); } catch (C e) {} finally { z(); }", 2, 1, 4),
        ("try { if (a) x(); } finally { y(); }", 1, 1, 4),
        ("synchronized (this) { if (a) x(); }", 1, 1, 3),
        ("int[][] a = {{1}, {b ? 2 : 3}}; f(new int[] {1});", 1, 1, 2),
        ("f(\"if (a) { \\\" ?\", '{', '\\'', '\\033','}'); // while (\n/* for ( */", 0, 0, 1),
        ('String s = """ \n if " { \n""";\nrecord = "a{b"; f(A.class, "{");', 0, 0, 3),
        ('f(/* " */ \'"\', "/*", "//"); if (a) x(); // */ it\'s', 1, 1, 3),
        ("all.forEach(x -> { if (x) y(); }); all.map(x -> x ? 1 : 2, String::valueOf);", 2, 1, 5),
    ],
)
def test_statements_are_counted_however_they_are_written(body, decisions, nesting, statements):
    metrics = in_method(body)
    assert (metrics.decisions, metrics.nesting, metrics.statements) == (decisions, nesting, statements)


def test_classes_and_functions_are_found_at_any_depth():
    program = outline(JAVA, "java")
    assert " ".join(f"{part.kind[0]}:{part.name}" for part in program.parts[0].walk()) == (
        "u:Till f:static u:anonymous f:run f:Till u:Coin u:anonymous f:worth f:Coin "
        "u:Rule f:fails u:Pair f:Pair u:Tag f:sorted f:lambda"
    )
    assert (program.parts[0].first_line, program.parts[0].last_line) == (4, 13)


def test_a_file_may_end_with_ctrl_z():
    assert outline("class A {}\n\x1a", "java").parts[0].name == "A"


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("class A {\n void f() {\n}", "line 1: this { is never closed"),
        ("class A {\n void f() { ) } }", r"line 2: this \) closes nothing"),
        ("class A { void f() {\n\n if a; } }", r"line 3: expected \("),
        ("class A { void f() { else x(); } }", "this else belongs to nothing"),
        ("class A { void f() {" + "if (a) " * 5000 + "x(); } }", "nested too deeply"),
    ],
    ids=range(5),
)
def test_broken_source_is_refused_with_its_cause(source, complaint):
    with pytest.raises(UnreadableSource, match=complaint):
        outline(source, "java")
