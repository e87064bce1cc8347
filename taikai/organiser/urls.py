from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "organiser"
urlpatterns = [
    path("events/", unbuilt, name="events"),
    path("events/new/", unbuilt, name="create"),
    path("e/<slug:slug>/desk/", unbuilt, name="desk"),
    path("e/<slug:slug>/staff/players/", unbuilt, name="players"),
    path("e/<slug:slug>/manage/", unbuilt, name="settings"),
    path("e/<slug:slug>/manage/close/", unbuilt, name="close"),
    path("e/<slug:slug>/sign-up/", unbuilt, name="sign_up"),
    path("e/<slug:slug>/me/statement/", unbuilt, name="statement"),
]
