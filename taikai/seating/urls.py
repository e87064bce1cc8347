from django.urls import include, path
from django.views.generic import TemplateView

from taikai.seating import rolling

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "seating"
staff = [
    path("", unbuilt, name="board"),
    path("confirm/", rolling.confirm, name="confirm"),
    path("swap/", rolling.swap, name="swap"),
    path("redraw/", rolling.redraw, name="redraw"),
    path("no-show/", rolling.no_show, name="no_show"),
    path("volunteer/", rolling.volunteer, name="volunteer"),
    path("withdraw/", rolling.withdraw, name="withdraw"),
    path("keep/", rolling.keep, name="keep"),
    path("seat-now/", rolling.seat_now, name="seat_now"),
    path("hold/", rolling.hold, name="hold"),
]
urlpatterns = [
    path("e/<slug:slug>/staff/seating/", include(staff)),
    path("e/<slug:slug>/seating/", unbuilt, name="public"),
]
