import pytest
from support.firefox import firefox
from support.team import KEY

from nilai.review.session import Review


@pytest.fixture(scope="module")
def fox(team):
    """Signed in at the judge playground's own address, under which no other page lies."""
    with firefox(team.folder / "firefox", username="Budi", password=KEY) as opened:
        opened.goto(f"{team.public}/playground/judge")
        yield opened
    assert opened.errors == []


def test_firefox_signs_in_asks_the_judge_and_comes_back_to_the_same_request(fox, team):
    fox.goto(f"{team.public}/playground/judge")
    fox.type("Paket saya hilang", into="#state")
    fox.click("#asking .primary")
    fox.wait_for("all('#answers .outcome').length == 3")
    fox.click("a[href='/traces']")
    fox.wait_for("location.pathname == '/traces'")
    fox.back()
    fox.wait_for("all('#answers .outcome').length == 3")
    assert fox.read("stateField.value") == team.judge.states[-1] == "Paket saya hilang"
    assert '"state": "Paket saya hilang"' in fox.read("all('#curl')[0].textContent")
    assert fox.prompts == [f"{team.public}/playground/judge"]


def test_firefox_labels_under_the_name_of_the_sign_in(fox, team, team_run):
    fox.goto(f"{team.public}/evaluate/{team_run.id}/review")
    fox.type("f")
    fox.wait_for("location.search.includes('last=')")
    assert list(Review(team_run).standing().labellers) == ["budi"]
    fox.back()
    fox.wait_for("all('#label-fail[aria-pressed=true]').length")


def test_back_in_firefox_shows_what_the_address_says(fox, team, team_run):
    rows = "all('tbody [data-row]').length"
    fox.goto(f"{team.public}/evaluate/{team_run.id}")
    fox.type("0.9", into="#search")
    fox.wait_for(f"location.search.includes('q=0.9') && {rows} == 1")
    fox.click("a[href='/traces']")
    fox.wait_for("location.pathname == '/traces'")
    fox.back()
    fox.wait_for(f"all('#search')[0].value == '0.9' && {rows} == 1")
    fox.back()
    fox.wait_for(f"all('#search')[0].value == '' && {rows} == 2")
