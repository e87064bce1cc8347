class Failure(Exception):
    """A try that did not deliver. It never quotes the other side, whose words may hold an address.

    `template` is untranslated, and may name `%(code)s`.
    """

    def __init__(
        self, template: str, code: object = "", *, final: bool = False, wait: float | None = None
    ) -> None:
        super().__init__(template % {"code": code})
        self.template, self.code = template, str(code)
        self.final = final  # trying again cannot help
        self.wait = wait  # seconds that the receiver asked for
