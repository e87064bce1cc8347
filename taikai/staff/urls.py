from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "staff"
urlpatterns = [
    path("e/<slug:slug>/staff/", unbuilt, name="tables"),
    path("e/<slug:slug>/staff/games/", unbuilt, name="games"),
    path("e/<slug:slug>/staff/games/<int:number>/", unbuilt, name="game"),
    path("e/<slug:slug>/staff/games/<int:number>/sheet/", unbuilt, name="sheet"),
    path("e/<slug:slug>/table/<int:table_number>/", unbuilt, name="table"),
    path("e/<slug:slug>/staff/adjustments/", unbuilt, name="adjustments"),
    path("e/<slug:slug>/staff/log/", unbuilt, name="log"),
]
