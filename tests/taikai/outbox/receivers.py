"""A webhook receiver and a mail server of our own, on loopback."""

import json
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller

from tests.services import free_port


class Receiver:
    """Gives the `answers` in turn, and 204 after them. An answer may be a function instead."""

    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/api/webhooks/1/fictional-secret"
        self.requests, self.answers, self.posts, self.server = [], [], [], None

    def start(self):
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                receiver.requests.append((self.path, self.headers, body))
                answer = receiver.answers.pop(0) if receiver.answers else (204, {}, "")
                if callable(answer):
                    return answer(self)
                status, headers, text = answer
                if status == 204:
                    receiver.posts.append(body["content"])
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                return self.wfile.write(text.encode())

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class MailServer:
    def __init__(self):
        self.port, self.letters, self.controller = free_port(), [], None
        self.refusal = self.data_refusal = None

    def start(self):
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="localhost")
        self.controller.start()
        return self

    def stop(self):
        self.controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return f"{self.refusal} <{address}> is unknown" if self.refusal else "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.data_refusal:
            return f"{self.data_refusal} Not now"
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"
