"""Who may use each route. tests/test_access.py fails for a route that is not here."""

STRANGERS = {"outsider", "other staff"}
STAFF = {"staff", "organiser"}
EVERYONE = STRANGERS | STAFF | {"player link", "table link", "other table link"}
SPECTATORS = EVERYONE.copy()  # less the strangers, when the event is private


def table(*rows):
    """Each row is who may, then route names. `area:` names the area of those after it."""
    routes = {}
    for who, names in rows:
        for name in names.split():
            if name.endswith(":"):
                area = name
            else:
                routes[area + name] = who
    return routes


PAGES = table(
    (
        EVERYONE,
        """public: home  rulebook: calculator  operations: health  api: docs schema
        accounts: sign_in sign_out open_link language""",
    ),
    (set(), "accounts: invitation first_account first_start  api: unknown"),
    (STAFF | {"other staff"}, "accounts: account  organiser: events  api: tokens revoke_token"),
    ({"organiser"}, "organiser: create  exchange: import_event"),
    (
        SPECTATORS,
        """public: standings games game hand players player statistics rates yaku head_to_head wall
            me
        seating: public schedule draws quality  rulebook: rules  organiser: sign_up""",
    ),
    ({"player link"}, "public: rest  organiser: entry withdraw statement"),
    (STAFF | {"table link"}, "staff: table state preview hands withdraw command"),
    (STAFF | {"table link", "other table link"}, "staff: receipts"),
    (
        STAFF,
        """staff: tables games paper_game game sheet press edit insert correct remove accept seats
            start reopen void restore dispute transfer checkpoint finish paper adjustments
            withdraw_points log
        seating: board attendance check_in set_table add_table confirm swap redraw no_show volunteer
            withdraw keep seat_now hold by_hand start_round seat_round replan swap_in_round
            take_back set_clock stand_in drop_substitute last_hand extra_time time_up
        organiser: desk report_clock answer_call confirm_game settle_dispute stakes players check_in
            player attendance admit new_player_link remove_player""",
    ),
    (
        {"organiser"},
        """organiser: settings general prizes ranking visibility freeze reveal announce
            sign_up_settings erase_emails people invite change_role remove_member table_links
            revoke_link print_seating print_table_cards print_player_cards print_score_sheets
            print_standings settlement player_statement close reopen mark_paid delete restore
        seating: settings plan cut undo_cut teams
        rulebook: edit timetable add_window window remove_window rescore
        exchange: import export workbook csv event_file  outbox: messages failures""",
    ),
)

# By endpoint. Staff, other staff and the organiser each hold a token of the widest scope.
API = table(
    (EVERYONE, "api: get_index list_events list_presets calculate_hand"),
    (STAFF | {"other staff"}, "api: get_token"),
    (
        SPECTATORS,
        """api: get_event get_standings list_teams get_ledger list_games get_game get_hand
        get_record get_needs list_players get_player get_statistics list_player_statistics
        get_player_statistics list_yakuman get_seating list_draws list_tables list_rounds get_round
        list_cuts get_rules list_adjustments calculate_in_event enter_event""",
    ),
    (
        STAFF,
        """api: record_hand try_hand mark_hand undo_hand redo_hand stop_game call_referee
        set_last_hand set_substitute replace_player record_paper_game list_held dismiss_held
        accept_held correct_hand insert_hand remove_hand correct_seats correct_start drop_dice
        reopen_game void_game restore_game confirm_game set_dispute add_players change_player
        remove_player admit_player get_player_link revoke_player_link list_entrants set_attendance
        check_in propose confirm_proposal swap_players redraw replace_no_show hold_proposal
        set_volunteer keep_together seat_now start_game add_table change_table replan seat_round
        swap_in_round start_round take_back_round set_clock set_extra_time adjust_points
        withdraw_adjustment get_stakes set_stakes list_changes list_attention""",
    ),
    (
        {"organiser"},
        """api: create_event change_settings change_rules set_timetable set_prizes set_sign_up
        announce set_freeze rescore set_teams erase_emails get_table_link revoke_table_link
        plan_rounds supply_rounds make_cut undo_cut settle_stakes get_awards mark_paid close_event
        reopen_event""",
    ),
)
