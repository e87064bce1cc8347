from django.contrib.auth.views import LogoutView
from django.urls import path

from taikai.accounts import first_start, language, links, sign_in

app_name = "accounts"
urlpatterns = [
    path("sign-in/", sign_in.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("account/", sign_in.account, name="account"),
    path("link/<str:token>/", links.open_link, name="open_link"),
    path("invitation/", links.invitation, name="invitation"),
    path("first-start/", first_start.first_account, name="first_account"),
    path("first-start/<str:token>/", first_start.open_first_link, name="first_start"),
    path("language/<str:language>/", language.choose_language, name="language"),
]
