import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from blockladder.course.folder import read_course
from blockladder.studio.routes import studio_routes
from blockladder.studio.workshop import Workshop
from tests.analytics_export.store.school import open_school
from tests.analytics_export.store.visiting import open_site


class Owner:
    """The owner's page, without a browser."""

    def __init__(self, site):
        self.school, self.browser = site.school, site.owner()

    def post(self, call, **body):
        return self.browser.send("POST", f"/studio/calls/{call}", content=json.dumps(body))

    def call(self, call, **body):
        response = self.post(call, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def open(self, name="double"):
        opened = self.call("open", draft=name)
        self.name, self.revision, self.document = name, opened["revision"], opened["document"]
        return self.document["rungs"][""]

    def keep(self):
        kept = self.call("keep", draft=self.name, revision=self.revision, document=self.document)
        self.revision = kept["revision"]

    def save(self, **how):
        self.keep()
        return self.post("save", draft=self.name, revision=self.revision, **how)


@pytest.fixture
def owner(draft):
    course = read_course(draft.folder)
    with ThreadPoolExecutor(1) as pool, open_school(course.private) as school:
        routes = studio_routes(Workshop(course, nullcontext, pool))
        with open_site(school, more=routes) as site:
            yield Owner(site)
