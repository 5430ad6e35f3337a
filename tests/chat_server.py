"""A local server that stands in for a language model behind OpenAI's API."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import HttpUrl

MODEL = "tiny-chat"


def saying(text):
    return 200, json.dumps({"choices": [{"index": 0, "message": {"role": "assistant", "content": text}}]})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append((self.headers, json.loads(self.rfile.read(int(self.headers["content-length"])))))
        answer = server.answers.pop(0) if len(server.answers) > 1 else server.answers[0]
        if answer is None:
            self.rfile.read()
            server.hung_up.set()
            return
        status, body = answer
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("retry-after-ms", "1")
        self.send_header("location", "/elsewhere")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def chat_server(settings):
    """A server that some settings name while it runs.

    It gives its `answers` in turn, and then repeats the last. Each is a status and a body, or None for silence.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.requests, server.answers, server.hung_up = [], [saying("a small animal")], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings.drafting_url, settings.drafting_model = HttpUrl(f"http://127.0.0.1:{server.server_port}/v1"), MODEL
        try:
            yield server
        finally:
            settings.drafting_url = settings.drafting_model = None
            server.shutdown()
