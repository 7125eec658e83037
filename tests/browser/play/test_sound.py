import pytest

pytestmark = pytest.mark.slow

NOTE_PITCHES = """set => function (value, time) {
  pitches.push(value);
  return set.call(this, value, time);
}"""
CHIME = 587
"""In hertz. No other sound has this note."""


@pytest.mark.sweep
def test_a_chime_sounds_when_the_turn_comes_round_unless_it_is_muted(new_device):
    desktop = new_device(sound=True)

    def pitches_until_the_next_turn():
        desktop.press(desktop.choice("10 to 14"))
        assert CHIME not in desktop.page.evaluate("pitches")
        desktop.press(desktop.button("End turn"))
        return desktop.page.evaluate("pitches.splice(0)")

    desktop.page.evaluate("window.pitches = []")
    desktop.override("AudioParam.prototype.setValueAtTime", NOTE_PITCHES)
    desktop.scenario("red:10 yellow:40", "red 3-1:")
    assert pitches_until_the_next_turn().count(CHIME) == 1
    desktop.from_menu("Mute")
    desktop.scenario("red:10 yellow:40", "red 3-1:")
    assert pitches_until_the_next_turn() == []
