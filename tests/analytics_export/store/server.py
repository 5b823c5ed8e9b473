"""A store served by a process of its own on loopback, for tests that kill it or fill its disk."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from blockladder.server.addresses import LOOPBACK, listen
from tests.analytics_export.store.school import COURSE

ROOT = Path(__file__).parents[3]


@contextmanager
def served(folder: Path, module: str = __name__) -> Iterator[tuple[subprocess.Popen, str]]:
    """The process and its origin. Leaving the block kills it, with no chance to tidy up."""
    command = [sys.executable, "-m", module, str(folder)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.kill()


def serve(app) -> None:
    import uvicorn

    listener = listen(LOOPBACK, 0)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, lifespan="off", log_level="warning")).run([listener])


if __name__ == "__main__":
    from analytics_export.store.opening import open_store
    from analytics_export.store.serving import serving

    with open_store(Path(sys.argv[1]), COURSE) as store, serving(store) as app:
        serve(app)
