from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "rulebook"
urlpatterns = [
    path("calculator/", unbuilt, name="calculator"),
    path("e/<slug:slug>/rules/", unbuilt, name="rules"),
    path("e/<slug:slug>/manage/rules/", unbuilt, name="edit"),
    path("e/<slug:slug>/manage/timetable/", unbuilt, name="timetable"),
    path("e/<slug:slug>/manage/rescore/", unbuilt, name="rescore"),
]
