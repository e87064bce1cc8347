from django.urls import include, path

from taikai.seating import board, fixed, manage, public, rolling, seats

app_name = "seating"
for_staff = [
    path("", board.board, name="board"),
    path("attendance/", board.set_attendance, name="attendance"),
    path("check-in/", board.check_in, name="check_in"),
    path("tables/", board.set_table, name="set_table"),
    path("tables/add/", board.add_table, name="add_table"),
    path("confirm/", rolling.confirm, name="confirm"),
    path("swap/", rolling.swap, name="swap"),
    path("redraw/", rolling.redraw, name="redraw"),
    path("no-show/", rolling.no_show, name="no_show"),
    path("volunteer/", rolling.volunteer, name="volunteer"),
    path("withdraw/", rolling.withdraw, name="withdraw"),
    path("keep/", rolling.keep, name="keep"),
    path("seat-now/", rolling.seat_now, name="seat_now"),
    path("hold/", rolling.hold, name="hold"),
    path("by-hand/", seats.by_hand, name="by_hand"),
    path("round/start/", fixed.start, name="start_round"),
    path("round/seat/", fixed.seat, name="seat_round"),
    path("round/replan/", fixed.replan, name="replan"),
    path("round/swap/", fixed.swap, name="swap_in_round"),
    path("round/take-back/", fixed.take_back, name="take_back"),
    path("round/clock/", fixed.set_clock, name="set_clock"),
    path("games/<int:game_number>/", seats.stand_in, name="stand_in"),
    path("games/<int:game_number>/no-substitute/", seats.drop_substitute, name="drop_substitute"),
    path("games/<int:game_number>/last-hand/", board.last_hand, name="last_hand"),
    path("games/<int:game_number>/extra-time/", fixed.extra_time, name="extra_time"),
    path("games/<int:game_number>/time-up/", fixed.time_up, name="time_up"),
]
for_organisers = [
    path("", manage.settings, name="settings"),
    path("rounds/", manage.plan, name="plan"),
    path("cut/", manage.cut, name="cut"),
    path("cut/undo/", manage.undo_cut, name="undo_cut"),
    path("teams/", manage.teams, name="teams"),
]
for_everyone = [
    path("", public.now, name="public"),
    path("schedule/", public.schedule, name="schedule"),
    path("draws/", public.draws, name="draws"),
    path("quality/", public.quality, name="quality"),
]
urlpatterns = [
    path("e/<slug:slug>/staff/seating/", include(for_staff)),
    path("e/<slug:slug>/manage/seating/", include(for_organisers)),
    path("e/<slug:slug>/seating/", include(for_everyone)),
]
