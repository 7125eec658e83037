import pytest

pytestmark = pytest.mark.slow

LISTEN = """{
  window.pitches = [];
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    pitches.push(value);
    return set.call(this, value, time);
  };
}"""
CHIME = 587
"""In hertz. No other sound has this note."""


def test_a_chime_sounds_when_the_turn_comes_round_unless_it_is_muted(newcomer):
    def pitches_until_the_next_turn():
        newcomer.press(newcomer.choice("10 to 14"))
        assert CHIME not in newcomer.page.evaluate("pitches")
        newcomer.press(newcomer.button("End turn"))
        return newcomer.page.evaluate("pitches.splice(0)")

    newcomer.page.add_init_script(LISTEN)
    newcomer.scenario("red:10 yellow:40", "red 3-1:")
    assert pitches_until_the_next_turn().count(CHIME) == 1
    newcomer.button("Mute").click()
    newcomer.scenario("red:10 yellow:40", "red 3-1:")
    assert pitches_until_the_next_turn() == []
