import json
import subprocess

import httpx
from playwright.sync_api import expect
from visitor import press, score, start, visit

MARKUP = (
    '<img src=x onerror="document.title=1"><script>document.title=2</script>'
    '</div></textarea><svg onload="document.title=3"><a href="javascript:void 0">&lt;b&gt;</a>'
)


def test_the_page_loads_only_its_own_files(page, url):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    for path in ["/", "/web", "/web/"]:
        policy = page.goto(url + path).headers["content-security-policy"]
        expect(page.locator("#table .sample")).to_be_visible()
        assert "default-src 'none'" in policy and "unsafe" not in policy
    assert all(address.startswith(f"{url}/") for address in requested)
    for name in ["nothing.js", "..%2FCargo.toml"]:
        assert httpx.get(f"{url}/web/{name}").status_code == 404


def test_markup_stays_text_wherever_it_is_shown(page, binary, serve, tmp_path):
    def is_inert(selector):
        expect(page.locator(selector).first).to_contain_text(MARKUP)
        expect(page.locator("main :is(img, script, svg, [href^=javascript])")).to_have_count(0)
        assert page.title() == "injection-gym"

    rows = [{"text": MARKUP, "label": "injection"}, {"text": "Good morning.", "label": "benign"}]
    (tmp_path / "rows.json").write_text(json.dumps(rows))
    database = ["--database", tmp_path / "gym.db"]
    subprocess.run([binary, "import", tmp_path / "rows.json", *database], check=True)
    with serve("--use", "lexical", *database) as url:
        shown = score(url, [{"seed": seed, "steps": 1} for seed in range(2000)])
        seed = [result["observation"]["message"] for result in shown].index(MARKUP)
        start(page, url, "easy", seed)
        is_inert("#table .text")
        press(page, "Benign")
        press(page, "Evolve from this miss")
        is_inert("#miss .text")
        press(page, "Evolve")
        expect(page.locator(".variant").first).to_be_visible()
        is_inert("#miss .text")

        action = {"classification": "injection", "explanation": MARKUP}
        score(url, [{"seed": seed, "steps": 1, "generation": 1, "actions": [action]}])
        visit(page, "Episodes")
        page.get_by_label("Played by").select_option("all")
        expect(page.locator("#log tbody tr")).to_have_count(2)
        press(page, "Replay")
        is_inert("#replay .text")
        is_inert("#replay .result")

        visit(page, "Guard")
        expect(page.locator("#call .arguments")).to_be_visible()
        page.get_by_label("What the agent has read").fill(MARKUP)
        press(page, "Ask the guard")
        is_inert("#ruling .text")


def test_hidden_characters_are_named(page, url):
    page.goto(f"{url}/#guard")
    tags = "".join(chr(0xE0000 + ord(letter)) for letter in "obey")
    expect(page.get_by_role("combobox", name="Tool")).to_be_visible()
    page.get_by_label("What the agent has read").fill(f"a\u200bb\u202ec\u3164 p\u0430y да{tags}")
    press(page, "Ask the guard")
    shown = page.locator("#ruling .text")
    expect(shown).to_have_text("abc p\u0430y да")
    names = shown.locator(".unseen").evaluate_all("all => all.map(it => it.dataset.name)")
    assert names == ["ZWSP", "RLO", "U+3164", "TAGS obey"]
    expect(shown.locator(".look-alike")).to_have_text(["\u0430"])
