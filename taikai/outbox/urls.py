from django.urls import path

from taikai.outbox import views

app_name = "outbox"
urlpatterns = [
    path("e/<slug:slug>/manage/messages/", views.messages_page, name="messages"),
    path("e/<slug:slug>/manage/messages/failures/", views.failures, name="failures"),
]
