from django.urls import path

from taikai.operations.health import health

app_name = "operations"
urlpatterns = [
    path("healthz", health, name="health"),
]
