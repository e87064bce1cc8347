from django.urls import path

from taikai.rulebook import calculator, editor, rescoring, sheet, timetable

app_name = "rulebook"
urlpatterns = [
    path("calculator/", calculator.calculator, name="calculator"),
    path("e/<slug:slug>/rules/", sheet.rules_page, name="rules"),
    path("e/<slug:slug>/manage/rules/", editor.edit_rules, name="edit"),
    path("e/<slug:slug>/manage/timetable/", timetable.overview, name="timetable"),
    path("e/<slug:slug>/manage/timetable/new/", timetable.edit_window, name="add_window"),
    path("e/<slug:slug>/manage/timetable/<int:number>/", timetable.edit_window, name="window"),
    path(
        "e/<slug:slug>/manage/timetable/<int:number>/remove/",
        timetable.remove_window,
        name="remove_window",
    ),
    path("e/<slug:slug>/manage/rescore/", rescoring.rescore, name="rescore"),
]
