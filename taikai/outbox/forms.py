from django import forms
from django.utils.translation import gettext_lazy as _

from taikai.models.message import MAIL_TOPICS, POST_TOPICS, Topic


def _topics(label: object, topics: tuple[Topic, ...]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,  # type: ignore[arg-type]
        choices=[(topic.value, topic.label) for topic in topics],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class MessagesForm(forms.Form):
    webhook_url = forms.CharField(
        label=_("Webhook address"),
        help_text=_("In Discord: Edit Channel → Integrations → Webhooks → Copy Webhook URL."),
        widget=forms.URLInput(attrs={"autocomplete": "off", "spellcheck": "false"}),
        required=False,
    )
    posts = _topics(_("Post to the channel"), POST_TOPICS)
    mail = _topics(_("Write to players about"), MAIL_TOPICS)

    def muted(self) -> list[str]:
        wanted = {*self.cleaned_data["posts"], *self.cleaned_data["mail"]}
        return [topic.value for topic in (*MAIL_TOPICS, *POST_TOPICS) if topic not in wanted]
