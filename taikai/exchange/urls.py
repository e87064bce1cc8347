from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "exchange"
urlpatterns = [
    path("e/<slug:slug>/manage/import/", unbuilt, name="import"),
    path("e/<slug:slug>/manage/export/", unbuilt, name="export"),
    path("events/import/", unbuilt, name="import_event"),
]
