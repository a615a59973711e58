from datetime import UTC, date, datetime, timedelta

from tests.solitaire.positions import TRAP_PLAN


def win(player, elapsed_ms=1000, hint=False, **changes):
    player.open_trap(**changes)
    if hint:
        player.ask("hint")
    player.match(*TRAP_PLAN, elapsed_ms=elapsed_ms)


def test_statistics_count_games_and_keep_two_best_times_for_each_layout(player):
    for elapsed_ms, hint in [(9000, False), (7000, False), (5000, True), (6000, True)]:
        win(player, elapsed_ms, hint)
    win(player, 100, layout="turtle")
    player.open_trap()
    player.match((4, 5))
    player.replace(layout="easy")
    easy, turtle = player.overview["results"]
    assert easy == {
        "layout": "easy",
        "completed": 5,
        "victories": 4,
        "unaided_victories": 2,
        "best_aided_ms": 5000,
        "best_unaided_ms": 7000,
    }
    assert (turtle["best_unaided_ms"], turtle["best_aided_ms"]) == (100, None)


def test_neither_a_dead_end_nor_an_untouched_game_is_completed(player):
    player.open_trap(daily=date(2026, 3, 1))
    player.match((0, 1), (4, 5), (6, 7))
    player.open()
    player.replace()
    assert player.overview["results"] == []


def test_results_belong_to_one_profile(player, stranger):
    win(player)
    assert stranger.overview["results"] == []


def test_the_challenge_changes_at_midnight_utc(player, clock):
    clock.now = datetime(2026, 3, 2, 23, 59, 59, tzinfo=UTC)
    daily = player.overview["daily"]
    assert (daily["next_at"], daily["next_in_ms"]) == ("2026-03-03T00:00:00Z", 1000)
    assert player.open(daily="today").json()["deal"]["seed"] == "tilehouse|daily|2026-03-02|easy|v1"
    clock.now += timedelta(seconds=1)
    assert player.open(daily="today").json()["deal"]["layout"]["id"] == "fortress"


def test_a_day_counts_if_it_was_started_on_the_day_whenever_it_is_won(player, clock):
    player.open_trap(daily=date(2026, 3, 2))
    clock.now += timedelta(days=1)
    player.match(*TRAP_PLAN)
    win(player, daily=date(2026, 3, 3))
    assert player.overview["daily"]["streak"] == 2


def test_an_earlier_day_won_late_is_marked_but_adds_nothing_to_the_streak(player):
    win(player, daily=date(2026, 3, 1))
    daily = player.overview["daily"]
    assert daily["streak"] == 0
    assert daily["days"] == [
        {"day": "2026-03-01", "won": True, "in_streak": False, "best_ms": 1000}
    ]


def test_a_won_day_shows_its_result_until_it_is_played_again(player):
    win(player, daily=date(2026, 3, 2))
    assert player.open(daily="today").json()["state"]["status"] == "won"
    assert player.replace(daily="today").json()["state"]["status"] == "playing"
    assert player.overview["daily"]["streak"] == 1


def test_the_challenge_leaves_the_free_game_to_be_continued(player):
    player.open_trap()
    player.match((4, 5))
    player.open(daily="today")
    assert player.overview["unfinished"]["remaining"] == [0, 1, 2, 3, 6, 7]
