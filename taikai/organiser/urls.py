from django.urls import include, path

from taikai.organiser import (
    clock,
    closing,
    desk,
    events,
    manage,
    people,
    player,
    players,
    printing,
    sign_up,
    stakes,
)

for_anyone = [
    path("sign-up/", sign_up.sign_up_page, name="sign_up"),
    path("me/entry/", sign_up.entry, name="entry"),
    path("me/entry/withdraw/", sign_up.withdraw, name="withdraw"),
    path("me/statement/", stakes.own_statement, name="statement"),
]
for_staff = [
    path("desk/", desk.desk, name="desk"),
    path("desk/clock/", clock.report_clock, name="report_clock"),
    path("desk/games/<int:number>/answer/", desk.answer_call, name="answer_call"),
    path("desk/games/<int:number>/confirm/", desk.confirm, name="confirm_game"),
    path("desk/games/<int:number>/settle/", desk.settle_dispute, name="settle_dispute"),
    path("staff/games/<int:number>/stakes/", stakes.table_stakes, name="stakes"),
    path("staff/players/", players.player_list, name="players"),
    path("staff/players/check-in/", players.check_in_all, name="check_in"),
    path("staff/players/<int:player_id>/", player.detail, name="player"),
    path("staff/players/<int:player_id>/attendance/", players.attendance, name="attendance"),
    path("staff/players/<int:player_id>/admit/", players.admit, name="admit"),
    path("staff/players/<int:player_id>/new-link/", player.replace_link, name="new_player_link"),
    path("staff/players/<int:player_id>/remove/", player.remove, name="remove_player"),
]
for_organisers = [
    path("", manage.hub, name="settings"),
    path("general/", manage.general, name="general"),
    path("prizes/", manage.prizes, name="prizes"),
    path("ranking/", manage.ranking, name="ranking"),
    path("visibility/", manage.visibility, name="visibility"),
    path("visibility/freeze/", manage.freeze, name="freeze"),
    path("visibility/reveal/", manage.reveal, name="reveal"),
    path("announcement/", manage.announcement, name="announce"),
    path("sign-up/", manage.sign_up, name="sign_up_settings"),
    path("sign-up/erase/", manage.erase, name="erase_emails"),
    path("people/", people.people, name="people"),
    path("people/invite/", people.invite, name="invite"),
    path("people/<int:user_id>/role/", people.change_role, name="change_role"),
    path("people/<int:user_id>/remove/", people.remove, name="remove_member"),
    path("table-links/", people.table_links, name="table_links"),
    path("links/<int:link_id>/revoke/", people.revoke, name="revoke_link"),
    path("print/seating/", printing.seating, name="print_seating"),
    path("print/table-cards/", printing.table_cards, name="print_table_cards"),
    path("print/player-cards/", printing.player_cards, name="print_player_cards"),
    path("print/score-sheets/", printing.score_sheets, name="print_score_sheets"),
    path("print/standings/", printing.final_standings, name="print_standings"),
    path("stakes/", stakes.settlement, name="settlement"),
    path("stakes/<int:player_id>/", stakes.player_statement, name="player_statement"),
    path("close/", closing.books, name="close"),
    path("close/reopen/", closing.reopen, name="reopen"),
    path("close/paid/<int:player_id>/", closing.mark_paid, name="mark_paid"),
    path("delete/", events.delete, name="delete"),
    path("restore/", events.restore, name="restore"),
]

app_name = "organiser"
urlpatterns = [
    path("events/", events.my_events, name="events"),
    path("events/new/", events.create, name="create"),
    path("e/<slug:slug>/", include(for_anyone + for_staff)),
    path("e/<slug:slug>/manage/", include(for_organisers)),
]
