"""`blockladder serve` as a process, on loopback."""

import http.client
import re
import shutil
import ssl
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import httpx
import pytest

from blockladder.course.folder import read_course
from blockladder.course.store import open_course_store
from blockladder.server import live
from blockladder.server.addresses import LOOPBACK, listen
from tests.blockladder.courses import ROOT, Draft


@contextmanager
def running(command, folder, **options):
    with subprocess.Popen(command, cwd=folder, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def serving(draft, *arguments):
    """Gives what was printed and the teacher's link."""
    command = [sys.executable, "-m", "blockladder", "serve", *map(str, arguments)]
    with running(command, draft.folder, stdout=subprocess.PIPE) as server:
        printed = ""
        while "Ctrl+C" not in printed:
            printed += (line := server.stdout.readline())
            assert line, printed
        yield printed, httpx.URL(re.search(r"Teacher: +(\S+)", printed)[1])


def client(address, **options):
    return httpx.Client(base_url=address.join("/"), trust_env=False, timeout=60, **options)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    draft = Draft.new(tmp_path_factory.mktemp("served"))
    draft.task()
    draft.task("faulty", statement="It has no title, and must not keep the server from starting.")
    with serving(draft, "--port", 0) as (_, link), client(link) as browser:
        yield draft, link, browser


def test_it_listens_on_loopback_and_only_the_link_lets_a_teacher_in(served):
    _, link, browser = served
    assert link.host == LOOPBACK
    assert browser.get("/store/teacher").status_code in (401, 403)
    with client(link, follow_redirects=True) as teacher:
        landed = teacher.get(link)
    assert (landed.status_code, landed.url.path) == (200, "/store/teacher")


def test_files_have_their_types_and_are_compressed_and_cached(served):
    draft, _, browser = served
    site = draft.folder / ".blockladder/site"
    wasm = next(site.rglob("*.wasm"))
    response = browser.get(wasm.relative_to(site).as_posix())
    assert response.content == wasm.read_bytes()
    assert response.num_bytes_downloaded < len(response.content) / 2
    assert response.headers["content-type"] == "application/wasm"
    assert "immutable" in response.headers["cache-control"]
    script = browser.get("/sw.js", headers={"accept-encoding": "identity"})
    assert script.headers["content-type"].startswith("text/javascript")
    assert (script.headers["cache-control"], script.headers.get("content-encoding")) == ("no-cache", None)
    assert browser.get("/sw.js", headers={"if-none-match": script.headers["etag"]}).status_code == 304


def test_a_pages_address_gets_its_slash(served):
    assert served[2].get("/exam?task=x").headers["location"] == "/exam/?task=x"


@pytest.mark.parametrize(
    "path",
    [
        "/../secret.key",
        "/%2e%2e/store.db",
        "/..\\store.db",
        "/tasks/double/solution.py",
        "/course.yml",
        "/%00",
    ],
)
def test_nothing_but_the_site_is_served(served, path):
    with closing(http.client.HTTPConnection(LOOPBACK, served[1].port, timeout=60)) as connection:
        connection.request("GET", path)
        assert connection.getresponse().status == 404


def test_a_classroom_gets_a_qr_code_and_the_same_address_next_lesson(draft):
    with serving(draft, "--classroom", "--host", LOOPBACK, "--port", 0) as (printed, first):
        assert "█▀" in printed
        assert "plain HTTP" in printed
    with serving(draft, "--classroom", "--host", LOOPBACK) as (_, second), client(second) as browser:
        assert second == first
        assert browser.get("/tasks/double/").status_code == 200


def _signs_in_over_https(link, authority):
    with client(link, verify=ssl.create_default_context(cafile=authority)) as teacher:
        assert teacher.get("/tasks/double/").status_code == 200
        assert "Secure" in teacher.get(link).headers["set-cookie"]
        assert teacher.get("/store/teacher").status_code == 200


@pytest.fixture
def certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    files = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    request += f" -addext subjectAltName=IP:{LOOPBACK}"
    subprocess.run(["openssl", *request.split(), "-out", files[0], "-keyout", files[1]], check=True)
    return files


def test_it_serves_https_with_a_certificate(draft, certificate):
    with serving(draft, "--port", 0, "--tls", *certificate) as (_, link):
        assert link.scheme == "https"
        _signs_in_over_https(link, certificate[0])


@pytest.mark.skipif(not shutil.which("caddy"), reason="caddy is not installed")
def test_the_documented_caddy_recipe_works(served, certificate, tmp_path):
    link = served[1]
    with listen(LOOPBACK, 0) as spare:
        port = spare.getsockname()[1]
    guide = (ROOT / "docs/teacher/going-live.md").read_text(encoding="utf-8")
    recipe = re.search(r"```caddyfile\n(.*?)```", guide, re.DOTALL)[1].replace(":8000", f":{link.port}")
    # Our own certificate on loopback stands in for the school's name and the one that Caddy would fetch.
    local = f"https://{LOOPBACK}:{port} {{\nbind {LOOPBACK}\ntls {certificate[0]} {certificate[1]}"
    recipe, replaced = re.subn(r"blocks\.school\.example \{", lambda _: local, recipe)
    assert replaced
    (tmp_path / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + recipe)
    with running([shutil.which("caddy"), "run"], tmp_path, env={"HOME": str(tmp_path)}) as caddy:
        while caddy.poll() is None:
            try:
                return _signs_in_over_https(link.copy_with(scheme="https", port=port), certificate[0])
            except httpx.ConnectError as error:
                if "refused" not in str(error):
                    raise
                time.sleep(0.05)
    pytest.fail("caddy stopped")


@pytest.mark.parametrize(("accepts", "builds"), [("blocks", False), ("blocks, python", True)])
def test_the_sandbox_is_built_ahead_if_a_task_accepts_python(tmp_path, monkeypatch, accepts, builds):
    started = []
    monkeypatch.setattr(live, "build_ahead", lambda: started.append(True))
    Draft.new(tmp_path).task("double", f"examples: [2]\naccepts: [{accepts}]\n", "print(int(input()) * 2)\n")
    course = read_course(tmp_path)
    with open_course_store(course, publish=False) as store:
        live.LiveSite(course, store).rebuild()
    assert bool(started) == builds
