"""The two ways by which a real device's messages reach the store: over HTTP, and in a file."""

import json
import urllib.error
import urllib.request

from analytics_export.store.client import Post
from analytics_export.store.envelopes import SIGNED_FILE_FORMAT


def over_http(store_url: str) -> Post:
    def post(purpose, body):
        url = f"{store_url.rstrip('/')}/api/{purpose}"
        request = urllib.request.Request(url, body, {"Content-Type": "text/plain"})
        try:
            response = urllib.request.urlopen(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, json.load(response)

    return post


def signed_file(envelope: bytes) -> bytes:
    return json.dumps({"format": SIGNED_FILE_FORMAT, "envelope": envelope.decode()}).encode()
