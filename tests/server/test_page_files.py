from fournests.page_source import WEB, without_comments
from tests.server_support import Visitor


def test_comments_go_and_code_stays_on_its_line():
    source = '/**\n * A.\n */\nf("/* kept */");\n  /** @type {B} */ (b).c();\n'
    assert without_comments(source) == '\n\n\nf("/* kept */");\n (b).c();\n'


def test_a_script_is_sent_lighter_and_not_sent_again_while_it_is_unchanged(server):
    with Visitor(server.url) as visitor:
        sent = visitor.get("/main.js")
        again = visitor.get("/main.js", headers={"If-None-Match": sent.headers["ETag"]})
    assert sent.headers["Content-Type"].startswith("text/javascript")
    assert sent.text == without_comments((WEB / "main.js").read_text(encoding="utf-8"))
    assert "/**" not in sent.text
    assert again.status_code == 304
