"""Partners, who sit opposite."""

from tests.support import offered, places, played, position, targets

OTHERS = "blue:nest green:nest"


def test_partners_sit_opposite():
    rules = position(f"red:5 yellow:39 {OTHERS}", teams=True).rules
    assert [rules.side(seat) for seat in range(4)] == [(0, 2), (1, 3), (0, 2), (1, 3)]


def test_without_teams_the_player_opposite_is_a_rival():
    assert "20x23" in offered(f"red:20 yellow:23 {OTHERS}", (3, 4))


def test_partners_never_capture_each_other():
    assert places(played(f"red:20 yellow:23 {OTHERS}", (3, 4), "20-23", teams=True), "yellow") == "23"


def test_an_entering_pawn_does_not_capture_a_partner():
    assert offered(f"red:nest yellow:5 {OTHERS}", (1, 4), preset="american", teams=True) == {"nest-5"}


def test_one_pawn_of_each_partner_makes_a_blockade():
    assert targets("red:20 blue:23 green:23 yellow:nest", (2, 6), teams=True) == {22}


def test_a_side_has_at_most_two_pawns_on_a_square():
    assert targets(f"red:20 yellow:23,23 {OTHERS}", (3, 4), teams=True) == {24, 27}


def test_a_partners_blockade_that_stops_everyone_has_no_last_resort():
    assert targets(f"red:20 yellow:21,21 {OTHERS}", (3, 4), teams=True, blockade_stops="everyone") == set()


def test_a_mixed_blockade_opens_when_the_movers_pawn_leaves_it():
    line, switches = f"red:20,23 yellow:23 {OTHERS}", {"teams": True, "blockade_stops": "everyone"}
    assert "20-24" not in offered(line, (4, 6), **switches)
    assert "20-24" in offered(line, (4, 6), "23-29", **switches)


def test_one_partner_home_is_not_a_win():
    assert played(f"red:H5 yellow:40 {OTHERS}", (1, 2), "H5-home", teams=True).finish().winner is None


def test_partners_win_together_with_all_eight_home():
    assert played(f"red:H5 yellow:home {OTHERS}", (1, 2), "H5-home", teams=True).finish().winner == (0, 2)


def test_a_finished_player_moves_the_partners_pawns():
    roll = played(f"red:home yellow:nest,45 {OTHERS}", (5, 3), "nest-39 45-48", teams=True)
    assert (roll.mover, places(roll, "yellow"), roll.finish().turn) == (2, "39,48", 1)


def test_the_partners_pawns_move_only_from_the_next_roll():
    assert offered(f"red:H5 yellow:40 {OTHERS}", (3, 1), "H5-home", teams=True, home_bonus=10) == set()


def test_a_finished_player_gets_bottom_faces_by_the_partners_nest():
    assert len(played(f"red:home yellow:nest,45 {OTHERS}", (3, 3), teams=True).unspent) == 2
    assert len(played(f"red:home yellow:45 {OTHERS}", (3, 3), teams=True).unspent) == 4


def test_a_finished_players_third_doubles_cost_the_partners_leader():
    roll = played(f"red:home yellow:45 {OTHERS} doubles:2", (3, 3), teams=True, third_doubles="leader")
    assert places(roll.finish(), "yellow") == "nest"
