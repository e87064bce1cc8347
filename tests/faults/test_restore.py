import shutil

from tests.faults.hall import Hall


def test_a_snapshot_taken_under_load_is_whole_and_phones_supply_the_rest(laptop, tmp_path):
    laptop.env["TAIKAI_SNAPSHOT_MINUTES"] = "0.001"
    hall = Hall(laptop, games=32)
    phones = hall.add_phones(4)

    def snapshots():
        return set((laptop.data_dir / "backups").glob("snapshot-*.sqlite3"))

    with hall.playing(phones):
        hall.wait_for_hands(20)
        early, older = {hand.key for hand in hall.answered()}, snapshots()
        # The next may have begun already, but the one after it has not.
        hall.wait_for(lambda: len(snapshots() - older) >= 2, "two more snapshots")
        snapshot = shutil.copy(max(snapshots()), tmp_path)
        hall.wait_for_hands(20)
    hall.server.kill()

    report = laptop.run("restore", snapshot).stdout
    kept = {key for _, key, _ in hall.books()["entries"]}
    lost = [hand for hand in hall.answered() if hand.key not in kept]
    assert early <= kept
    assert f"in game {lost[0].game}" in report
    assert "No differences" in laptop.run("verify").stdout

    hall.server.start()
    stale = phones[0].request(f"games/{lost[0].game}/hands/", lost[0].body)
    assert stale.json()["error"]["code"] == "restored"
    for phone in phones:
        receipts = phone.receipts(phone.hands)
        for hand in phone.hands:
            if hand.key not in receipts["statuses"]:
                hand.body["epoch"] = receipts["epoch"]
                phone.send(hand)
    hall.audit(f"Restore with {len(kept)} hands in the snapshot and {len(lost)} sent again")
