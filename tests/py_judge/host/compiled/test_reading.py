from py_judge.host.readers import as_text
from py_judge.languages import Source, read
from py_judge.running import Setup
from tests.py_judge.host.compiled.tools import needs

MAIN = "public static void main(String[] words) { %s }"


@needs("javac")
def test_java_runs_from_the_class_with_main_and_reads_just_the_lines_given():
    count = 'System.out.print(new java.util.Scanner(System.in).findAll("\\\\n").count());'
    source = f"class Node {{}}\nclass Counter<T> {{\n  public class Inner {{}}\n  {MAIN % count}\n}}"
    runner = read(Source("java", as_text(source.replace("\n", "\r").encode())).as_text()).runner
    assert [runner.run(Setup(given)).output for given in ("a\nb", "a\r\nb\r\n")] == [["2"], ["2"]]
