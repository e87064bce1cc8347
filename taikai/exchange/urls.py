from django.urls import path
from django.views.generic import TemplateView

from taikai.exchange import exporting, importing

unbuilt = TemplateView.as_view(template_name="base.html")

app_name = "exchange"
urlpatterns = [
    path("e/<slug:slug>/manage/import/", importing.import_page, name="import"),
    path("e/<slug:slug>/manage/export/", exporting.export_page, name="export"),
    path("e/<slug:slug>/manage/export/all.xlsx", exporting.workbook, name="workbook"),
    path("e/<slug:slug>/manage/export/<slug:table>.csv", exporting.csv_file, name="csv"),
    path("events/import/", unbuilt, name="import_event"),
]
