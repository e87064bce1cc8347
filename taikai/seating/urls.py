from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "seating"
urlpatterns = [
    path("e/<slug:slug>/staff/seating/", unbuilt, name="board"),
    path("e/<slug:slug>/seating/", unbuilt, name="public"),
]
