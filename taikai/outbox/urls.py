from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "outbox"
urlpatterns = [
    path("e/<slug:slug>/manage/messages/", unbuilt, name="messages"),
]
