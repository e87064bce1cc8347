from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("taikai.public.urls")),
    path("", include("taikai.api.urls")),
    path("", include("taikai.staff.urls")),
    path("", include("taikai.seating.urls")),
    path("", include("taikai.organiser.urls")),
    path("", include("taikai.rulebook.urls")),
    path("", include("taikai.exchange.urls")),
    path("", include("taikai.outbox.urls")),
    path("", include("taikai.accounts.urls")),
    path("", include("taikai.operations.urls")),
]
