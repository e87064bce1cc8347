"""A client of the API that holds every answer to the published schema."""

import json
import re
from functools import cache, partialmethod

from django.test import Client
from django.utils import timezone
from jsonschema_rs import Draft202012Validator

from taikai.api.openapi import document
from taikai.models.token import Token


@cache
def openapi():
    return json.loads(document())


@cache
def operation_at(method, address):
    for template, operations in openapi()["paths"].items():
        pattern = re.sub(r"{\w+}", r"\\d+", template.replace("{slug}", "[^/]+"))
        if re.fullmatch(pattern, address):
            return operations.get(method.lower())
    return None


@cache
def validator(reference):
    return Draft202012Validator({"$ref": reference, "components": openapi()["components"]})


class Caller:
    """An address is under /api/v1/events/test-cup/ or, with a leading slash, under /api/v1."""

    def __init__(self, secret=None):
        self.client = Client(
            enforce_csrf_checks=True,
            headers={"Authorization": f"Bearer {secret}"} if secret else {},
        )

    @classmethod
    def of(cls, user, scope, event=None):
        return cls(Token.issue(user, "Test", scope, event, now=timezone.now())[1])

    def send(self, method, address, body=None, **headers):
        address = f"/api/v1{address if address.startswith('/') else '/events/test-cup/' + address}"
        data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        response = self.client.generic(method, address, data, "application/json", headers=headers)
        if operation := operation_at(method, address.partition("?")[0]):
            described = operation["responses"][str(response.status_code)]
            if response.content:
                reference = described["content"]["application/json"]["schema"]["$ref"]
                validator(reference).validate(response.json())
        return response

    def answer(self, method, address, /, **body):
        response = self.send(method, address, body or None)
        assert response.status_code < 300, response.json()
        return response.json() if response.content else None

    def refusal(self, method, address, /, **body):
        return fault(self.send(method, address, body or None))

    def rows(self, address):
        return self.get(address)["results"]

    get = partialmethod(answer, "GET")
    post = partialmethod(answer, "POST")
    put = partialmethod(answer, "PUT")
    patch = partialmethod(answer, "PATCH")
    delete = partialmethod(answer, "DELETE")


def fault(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]
