"""`blockladder metrics`: the size and complexity of a program."""

from pathlib import Path

import click

from blockladder.faults import Refusal
from blockladder.files import fault_in, read_text
from blockladder.terminal import echo_json, echo_table, json_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--language",
    type=click.Choice(["blocks", "python", "java", "modula-2"], case_sensitive=False),
    help="The file's language, when its name does not tell.",
)
@json_option
@click.option("--xml", "as_xml", is_flag=True, help="Print XML.")
def command(file: Path, language: str | None, as_json: bool, as_xml: bool) -> None:
    """Measure the size and complexity of a program in blocks, Python, Java or Modula-2."""
    from py_judge.host.metrics import formats, languages
    from py_judge.metrics.tree import UnreadableSource

    if as_json and as_xml:
        raise click.UsageError("Choose one of --json and --xml.")
    text = read_text(file)
    language = language or languages.SUFFIXES.get(file.suffix.lower())
    if language is None:
        known = ", ".join(languages.SUFFIXES)
        raise Refusal(fault_in(file, f"The name does not end in one of {known}. Add --language."))
    try:
        program = languages.outline(text, language)
    except UnreadableSource as error:
        raise Refusal(fault_in(file, f"This cannot be read as {language.title()}: {error}")) from None
    if as_json:
        echo_json(formats.as_data(program, language))
    elif as_xml:
        click.echo(formats.as_xml(program, language))
    else:
        echo_table(formats.HEADINGS, formats.as_rows(program))
