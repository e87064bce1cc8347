from django.urls import URLPattern, URLResolver, include, path

from taikai.staff import adjustments, hands, lists, log, mending, paper, screen, sending, sheet

of_a_sheet = [
    path("", sheet.show, name="sheet"),
    path("press/", sheet.press, name="press"),
    path("edit/", hands.edit, name="edit"),
    path("insert/", hands.insert, name="insert"),
    path("correct/", hands.correct, name="correct"),
    path("remove/", hands.remove, name="remove"),
    path("held/<int:held_id>/", mending.accept, name="accept"),
    path("seats/", mending.seats, name="seats"),
    path("start/", mending.start, name="start"),
    path("reopen/", mending.reopen, name="reopen"),
    path("void/", mending.void, name="void"),
    path("restore/", mending.restore, name="restore"),
    path("dispute/", mending.dispute, name="dispute"),
    path("transfer/", paper.ruling, {"outcome": "transfer"}, name="transfer"),
    path("checkpoint/", paper.ruling, {"outcome": "checkpoint"}, name="checkpoint"),
    path("finish/", paper.ruling, {"outcome": "finish"}, name="finish"),
    path("paper/", paper.scores, name="paper"),
]
of_a_game: list[URLPattern | URLResolver] = [
    path("", screen.game, name="game"),
    path("state/", sending.state, name="state"),
    path("preview/", sending.preview, name="preview"),
    path("hands/", sending.hands, name="hands"),
    path("withdraw/", sending.withdraw, name="withdraw"),
    path("command/", sending.command, name="command"),
    path("sheet/", include(of_a_sheet)),
]
of_an_event: list[URLPattern | URLResolver] = [
    path("table/<int:table_number>/", screen.table, name="table"),
    path("staff/", lists.tables, name="tables"),
    path("staff/receipts/", sending.receipts, name="receipts"),
    path("staff/games/", lists.games, name="games"),
    path("staff/games/paper/", paper.whole_game, name="paper_game"),
    path("staff/games/<int:number>/", include(of_a_game)),
    path("staff/games/points/", adjustments.show, name="adjustments"),
    path("staff/games/points/<int:adjustment_id>/", adjustments.withdraw, name="withdraw_points"),
    path("staff/games/log/", log.show, name="log"),
]

app_name = "staff"
urlpatterns = [path("e/<slug:slug>/", include(of_an_event))]
