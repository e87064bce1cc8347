from django.urls import path
from django.views.generic import TemplateView

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "operations"
urlpatterns = [
    path("healthz", unbuilt, name="health"),
]
