from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "api"
urlpatterns = [
    path("api/v1/docs/", unbuilt, name="docs"),
    path("account/tokens/", unbuilt, name="tokens"),
]
