"""Released formats, written out literally: the ids on old messages' buttons, JSON keys and CSV columns."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import guildle_cogs
from guildle.cli import main
from tests.loopback import running_bot
from tests.promises.sample import COMMAND, FIRST_DAY

# Each id, and part of the answer that only its own handler gives. {game} is a live daily game.
RELEASED_IDS = {
    "g:board:{game}": "1/6 used",
    "g:word:{game}:soare": "2/6 used",
    "g:guess:{game}": "g:word:{game}",
    "g:guess:{game}:brcae": "g:word:{game}",
    "g:hints:{game}": "Best guess",
    "g:hint+:{game}:letter:1:0": "This cost 1 point",
    "g:hint+:{game}:words:0:0": "left",
    "g:fit:fuzzy0:1": "page 2",
    "g:review!:crane-float:float:1:False:en": "Review · FLOAT",
    "g:retell:2026-01-01:2:False:1": "g:retell+:2026-01-01:2:False:1",
    "g:retell+:2026-01-01:2:False:1:crane-float": "Review · FLOAT",
    "g:clues:words:crane18:1:False": "Your clues",
    "g:daily:2026-01-01": "2/6 used",
    "g:daily:2026-01-01:en": "2/6 used",
    "g:giveup:{game}": "Give up and see the word?",
    "g:giveup!:{game}": "The word was",
    "g:share:{game}": "Guildle Daily",
    "g:review:{game}": "Skill",
    "g:history": "History",
    "g:history+:0": "History",
    "g:past:{game}": "The word was",
    "g:coach": "to see a habit",
    "g:friends:{game}": "Friends",
    "g:friends+:{game}:0": "Friends",
    "g:ranks+:points:week:nyt:True:2025-12-24:1:en:0": "NYT · Week of 22 Dec · hard mode",
    "g:ranks+:average:week:guildle:False:2026-01-01:1:en:0": "average",
    "g:day:guildle:2026-01-01:en": "1 Jan",
    "g:friends@:2026-01-01:en": "Friends",
    "g:zones": "What time",
    "g:zone:Europe/London": "London",
    "g:language:en": "Manage Server",
    "g:practice:6:en": "Practice · 6 letters",
    "g:variants": "The adversary",
    "g:variant:2:False": "2 boards",
    "g:position:{game}:1": "1/6 used",
    "g:challenge:{challenge}": "Find the 5-letter word",
    "g:coop:{coop}:0": "g:coop+:{coop}:0",
    "g:coop+:{coop}:0:salet": "`SALET` user1",
    "g:coop-:{coop}": "for everyone",
    "g:league": "starts by itself",
    "g:league+:1": "starts by itself",
    "g:champions+:guildle:0": "No champions yet",
    "g:period:points:month:guildle:False:2025-12-01": "December 2025",
    "g:audit": "Manage Server",
    "g:audit+:1:0": "Manage Server",
    "g:hint:{game}:best": "another version",
    "g:clues:words:crane00200": "another version",
    "g:help": "How to play Guildle",
    "g:help+:coaching": "Get better",
    "g:daily": "The word was",
    "g:practice": "Practice",
    "g:dm:{game}": "This game is over",
    "g:settings": "g:settings+",
    "g:settings+:": "Nothing has changed",
    "g:setup": "Manage Server",
    "g:setup+:": "Manage Server",
    "g:setup2": "Manage Server",
    "g:quiet": "**Reminder** off",
    "g:cancel": "Cancelled",
    "g:delete!": "deleted",
}


@pytest.fixture
async def discord(tmp_path):
    async with running_bot(COMMAND, {}, tmp_path, now=FIRST_DAY) as running:
        yield running


async def test_every_released_button_id_still_reaches_its_action(discord):
    cogs = "".join(file.read_text("utf-8") for file in Path(guildle_cogs.__file__).parent.glob("*.py"))
    assert set(re.findall(r'@button\("(.+?)"', cogs)) <= {released.split(":")[1] for released in RELEASED_IDS}
    replies = {
        "game": await discord.slash("wordle guess", word="salet"),
        "challenge": await discord.slash("wordle challenge"),
        "coop": await discord.slash("wordle coop"),
    }
    ids = {name: reply.original.buttons[0][1].split(":")[2] for name, reply in replies.items()}
    old_message = replies["game"].original
    for released, expected in RELEASED_IDS.items():
        button = {"type": 2, "style": 1, "label": "Old", "custom_id": released.format(**ids)}
        old_message.data["components"] = [{"type": 1, "components": [button]}]
        old_message.deleted = False
        reply = await discord.click(old_message, "Old")
        assert expected.format(**ids) in (reply.modal["custom_id"] if reply.modal else reply.text), released


async def test_exports_keep_their_columns_and_keys(discord):
    await discord.slash("wordle guess", word="salet")
    table = (await discord.slash("wordle-admin export", user=999)).files["guildle-results.csv"]
    assert table.decode("utf-8-sig").startswith(
        "date,source,player,discord_id,result,guesses,hints,hard_mode,points,language"
    )
    data = json.loads((await discord.slash("wordle data", action="export")).files["guildle-data.json"])
    assert data.keys() >= {"discord_id", "settings", "servers", "games", "nyt_results", "deletion_marker"}
    assert data["games"][0].keys() >= {
        "kind",
        "date",
        "word",
        "guesses",
        "outcome",
        "hard_mode",
        "hints",
        "points",
        "language",
        "skill",
        "luck",
    }


def test_the_command_line_keeps_its_json_keys():
    def printed(*arguments):
        return json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)

    assert printed("benchmark").keys() >= {
        "games",
        "total",
        "mean",
        "worst",
        "lost",
        "opener",
        "distribution",
    }
    for strategy in ("frequency", "best"):
        hint = printed("hint", "crane:bbgbb", "--strategy", strategy)
        assert hint.keys() >= {"remaining", "answers", "suggestions"}
        assert hint["suggestions"][0].keys() >= {"word", "score"}
    assert "certainty" in hint and hint["suggestions"][0].keys() >= {"risk", "possible"}
    review = printed("review", "crane", "float")
    assert review.keys() >= {"skill", "luck", "solver", "turns"}
    assert review["turns"][0].keys() >= {"word", "before", "after", "skill", "luck", "better"}


async def test_the_doctor_keeps_its_json_keys(discord):
    _, output = await discord.run("doctor", "--json")
    report = json.loads(output.splitlines()[-1])
    assert report.keys() >= {"ok", "fixed", "checks"}
    assert report["checks"][0].keys() >= {"name", "status", "message", "remedy", "fixable"}
