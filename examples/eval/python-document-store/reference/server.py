import json
import os
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock

from store import Store

store, lock = Store(), Lock()


def merged(target, patch):
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    for name, value in patch.items():
        if value is None:
            result.pop(name, None)
        else:
            result[name] = merged(result.get(name), value)
    return result


def refuse_constant(name):
    raise ValueError(f"{name} is not JSON")


def answer(method, key, headers, body):
    exists = key in store.documents
    if not re.fullmatch("/docs/[^/]+", key) or not (exists or method == "PUT"):
        return 404
    if method == "GET":
        return 200
    wanted = {tag.strip() for tag in headers.get("If-Match", "").split(",")}
    if "If-Match" in headers and not (exists and wanted & {"*", store.etag(key)}):
        return 412
    if exists and headers.get("If-None-Match") == "*":
        return 412
    if method == "DELETE":
        store.delete(key)
        return 204
    try:
        value = json.loads(body.decode(), parse_constant=refuse_constant)
    except ValueError:
        return 400
    store.put(key, merged(store.documents[key], value) if method == "PATCH" else value)
    return 200 if exists else 201


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        key, content = self.path.partition("?")[0], b""
        with lock:
            status = answer(self.command, key, self.headers, body)
            self.send_response(status)
            if status in (200, 201):
                content = json.dumps(store.documents[key]).encode()
                self.send_header("ETag", store.etag(key))
                self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_PUT = do_PATCH = do_DELETE = respond


ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
