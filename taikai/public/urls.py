from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "public"
urlpatterns = [
    path("", unbuilt, name="home"),
    path("e/<slug:slug>/", unbuilt, name="standings"),
    path("e/<slug:slug>/games/", unbuilt, name="games"),
    path("e/<slug:slug>/games/<int:number>/", unbuilt, name="game"),
    path("e/<slug:slug>/games/<int:number>/hands/<int:hand>/", unbuilt, name="hand"),
    path("e/<slug:slug>/players/", unbuilt, name="players"),
    path("e/<slug:slug>/players/<int:player_id>/", unbuilt, name="player"),
    path("e/<slug:slug>/me/", unbuilt, name="me"),
    path("e/<slug:slug>/statistics/", unbuilt, name="statistics"),
    path("e/<slug:slug>/wall/", unbuilt, name="wall"),
]
