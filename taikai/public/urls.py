from django.urls import include, path

from taikai.public import front, games, players, standings, statistics, wall

of_an_event = [
    path("", standings.standings_page, name="standings"),
    path("games/", games.game_list, name="games"),
    path("games/<int:number>/", games.game_page, name="game"),
    path("games/<int:number>/hands/<int:hand>/", games.hand_page, name="hand"),
    path("players/", players.player_list, name="players"),
    path("players/<int:player_id>/", players.player_page, name="player"),
    path("me/", players.my_page, name="me"),
    path("me/rest/", players.rest_or_return, name="rest"),
    path("statistics/", statistics.overview, name="statistics"),
    path("statistics/rates/", statistics.rates, name="rates"),
    path("statistics/yaku/", statistics.yaku, name="yaku"),
    path("statistics/head-to-head/", statistics.head_to_head, name="head_to_head"),
    path("wall/", wall.wall_screen, name="wall"),
]

app_name = "public"
urlpatterns = [
    path("", front.front_page, name="home"),
    path("e/<slug:slug>/", include(of_an_event)),
]
