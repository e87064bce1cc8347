from typing import Any

from django.contrib.auth import forms as auth_forms
from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy as _

from taikai.models import User
from tournament.refusal import Refusal, gettext_noop

PASSWORD_ADVICE = _("At least 8 characters, and not only digits.")


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("The username or the password is wrong."),
    }

    def clean_username(self) -> str:
        """Phones capitalise what they please, and names are unique whatever their case."""
        typed = self.cleaned_data["username"]
        known = User.objects.filter(username__iexact=typed).values_list("username", flat=True)
        return str(known[0] if len(known) == 1 else typed)


class NewAccountForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth_forms.UsernameField}
        error_messages = {"username": {"invalid": _("Use letters, digits and @ . + - _ only.")}}
        help_texts = {"username": _("Shown beside what you enter. Any language, but no spaces.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_ADVICE
        self.fields["password2"].help_text = ""

    def create(self, *, can_create_events: bool = False) -> User:
        self.instance.can_create_events = can_create_events
        try:
            with transaction.atomic():
                user: User = self.save()
        except IntegrityError as error:  # taken since the form was checked, as by a double tap
            raise Refusal("username_taken", gettext_noop("That username is taken.")) from error
        return user


class NewPasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["old_password"].widget.attrs.pop("autofocus")
        self.fields["new_password1"].help_text = PASSWORD_ADVICE
        self.fields["new_password2"].help_text = ""
