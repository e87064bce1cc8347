from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "accounts"
urlpatterns = [
    path("sign-in/", unbuilt, name="sign_in"),
    path("sign-out/", unbuilt, name="sign_out"),
    path("account/", unbuilt, name="account"),
    path("link/<str:token>/", unbuilt, name="open_link"),
    path("language/<str:language>/", unbuilt, name="language"),
]
