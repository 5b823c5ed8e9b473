"""A child at a task page, doing what concerns saving, signing in and handing in."""

import json
from pathlib import Path

from tests.browser.workbench import CANVAS, Workbench, below

TASK = "sum-of-two-numbers"


def saying(*words, data=None):
    """A program that prints each word."""
    block = None
    for word in reversed(words):
        text = {"shadow": {"type": "text", "fields": {"TEXT": word}}}
        block = {"type": "text_print", "data": data, "inputs": {"TEXT": text}, "next": {"block": block}}
    return json.dumps({"blocks": {"blocks": [block | {"x": 20, "y": 20}]}})


class Tab(Workbench):
    def __init__(self, device, site, path=f"tasks/{TASK}/", python=False):
        super().__init__(device.new_page())
        if not python:
            # None of this may depend on Python, and starting it is most of a page's cost.
            self.page.route("**/assets/python/**", lambda route: route.abort())
        self.page.goto(site + path)
        self.dialog = self.page.get_by_role("dialog")
        self.canvas = self.page.locator(CANVAS)
        self.prints = self.blocks("text_print")
        self.saved = self.page.locator(".save-status").first
        self.results = self.page.get_by_role("region", name="My hand-ins")

    def button(self, name):
        """The open dialog's button, where the page behind it has one of the same name."""
        in_reach = self.page.locator("dialog, body:not(:has(dialog))")
        return in_reach.get_by_role("button", name=name, exact=True)

    def add_print(self):
        """Drags a print block from the toolbox to below the last one, or onto the empty canvas."""
        offered = self.offer("In & out", "text_print")
        self.drag(offered, below(self.prints.last) if self.prints.count() else self.spot(420, 60))

    def choose_file(self, content, name="work.json"):
        if not self.dialog.count():
            self.press("My work")
        buffer = content.encode() if isinstance(content, str) else content
        file = {"name": name, "mimeType": "application/json", "buffer": buffer}
        self.dialog.locator("input[type=file]").set_input_files(file)

    def download(self, button) -> Path:
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def type_code(self, code):
        self.page.get_by_label("Card code").fill(code)
        self.page.keyboard.press("Enter")

    def sign_in(self, student):
        self.press("Sign in")
        self.type_code(student.code)
        self.press("Carry on")

    def sign_out(self):
        self.page.locator(".account > button").click()
        with self.page.expect_event("load"):
            self.press("Sign out")

    def hand_in(self):
        super().hand_in()
        self.press("Done")
