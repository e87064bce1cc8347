from django.urls import path

from taikai.exchange import exporting, importing, moving_in

app_name = "exchange"
urlpatterns = [
    path("e/<slug:slug>/manage/import/", importing.import_page, name="import"),
    path("e/<slug:slug>/manage/export/", exporting.export_page, name="export"),
    path("e/<slug:slug>/manage/export/all.xlsx", exporting.workbook, name="workbook"),
    path("e/<slug:slug>/manage/export/<slug:table>.csv", exporting.csv_file, name="csv"),
    path("e/<slug:slug>/manage/export/event.json", exporting.whole_event, name="event_file"),
    path("events/import/", moving_in.import_event_page, name="import_event"),
]
