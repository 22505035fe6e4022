"""Plain HTTP calls."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

GAME = {
    "players": ["Ana", "Ben", "Cy"],
    "me": "Ana",
    "hand": ["Mustard", "Green", "Knife", "Rope", "Hall", "Study"],
    "events": [{"type": "suggestion", "by": "Ana", "cards": ["Plum", "Rope", "Study"], "refuted_by": "nobody"}],
}


def send(url, body=None, token=None, headers=None, method=None):
    """The open response, whatever its status."""
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        return urlopen(Request(url, data, headers, method=method), timeout=120)
    except HTTPError as error:
        return error


def call(url, body=None, token=None):
    with send(url, body, token) as response:
        answer = json.load(response)
        assert response.status < 300, answer
        return answer
