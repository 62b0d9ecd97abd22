"""The whole game in each language."""

import csv
import io
import re
from dataclasses import replace

import discord
import pytest

from guildle.game.languages import ENGLISH, alphabet_of, language_named, languages
from guildle.game.words import fold, word_list
from guildle.render.i18n import _, speaking
from tests.support import newest_secret
from tests.support.chat import text_of

OTHERS = [code for code in languages() if code != ENGLISH]


@pytest.fixture
def locales(chat):
    with chat.locales() as chosen:
        yield chosen


@pytest.fixture
async def admin(chat):
    return chat.member("Admin", admin=True)


def said(language, message, **values):
    with speaking(language):
        return _(message, **values)


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_day_played_through(chat, admin, ada, ben, locales, language):
    words = word_list(5, language)
    secret = next(word for word in words.answers if word in words.spellings)
    spelling, misses = words.spellings[secret], [word for word in words.answers if word != secret][100::97]
    locales[ada.id] = {"es": "es-ES", "pt": "pt-BR"}.get(language, language)
    await chat.set_word(secret, language=language)
    await admin.run("wordle-admin setup", channel=chat.server.channel, language=language)

    board = await ada.guess(misses[0])
    assert said(language, "Guess") != "Guess" and said(language, "Guess") in board.buttons
    assert "not in the word list" in await ben.guess("zzzzz")  # his Discord is in English
    advised = re.findall(r"`(\w{5})`", (await ada.run("hint", kind="best")).text)
    assert advised and all(fold(word, alphabet_of(language)) in words for word in advised)
    won = await ada.guess(spelling.upper())
    assert f"**{spelling.upper()}**" in won and f"{language}.wiktionary.org" in won
    assert f"`{misses[0].upper()}`" in await won.press(said(language, "Review"))
    assert "1/6" in await ben.guess(secret)
    assert "Ben" in await won.press(said(language, "Friends"))
    assert "🥇 **Ben**" in await ada.run("wordle leaderboard")

    await ada.run("wordle practice")
    assert await newest_secret(chat.resources.database) in words.answers
    await ben.run("wordle challenge", word=misses[1])
    attempt = await ada.see(chat.server.posts[-1]).press(said(language, "Play"))
    assert "1/6" in await (await attempt.open_form(said(language, "Guess")))(misses[1])
    together = await ben.run("wordle coop")
    assert f"`{misses[2].upper()}`" in await (await together.open_form(said(language, "Guess")))(misses[2])

    await chat.wait_until("2026-01-02T12:31Z")
    recap = ada.see(chat.server.posts[-1])
    assert f"**{spelling.upper()}**" in recap and said(language, "Standings") in recap.buttons


async def test_the_spanish_tilde_makes_a_letter_of_its_own(chat, admin, ada, tiles):
    await chat.set_word("sueño", language="es")
    await admin.run("wordle-admin setup", language="es")
    assert tiles["ntilde_untried"] in await ada.run("wordle play")
    board = await ada.guess("SUENA")
    assert tiles["n_grey"] in board and tiles["ntilde_untried"] in board
    assert "`SUEÑO`" in await (await ada.run("hint", clues="señal:gyybb")).press("Show the hint")
    assert tiles["ntilde_green"] in await ada.guess("suen\u0303o")


async def test_a_server_that_changes_language_and_back_finds_its_standings_whole(chat, admin, ada):
    await chat.set_word("crane")
    await chat.set_word("playa", language="es")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    await ada.guess("slate", "crane")
    english, [post] = (await ada.run("wordle leaderboard", period="all")).text, chat.server.all_posts[1:2]
    await admin.run("wordle-admin setup", language="es")
    assert "Ada" not in await ada.run("wordle leaderboard", period="all")
    assert "1/6" in await ada.guess("playa")
    await admin.run("wordle-admin setup", language="en")
    assert "5 pts" in english and (await ada.run("wordle leaderboard", period="all")).text == english
    assert "**Ada** · 2/6" in text_of(post)
    table = await (await admin.run("wordle-admin export")).message.attachments[0].read()
    rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
    assert [(row["language"], row["points"]) for row in rows] == [("en", "5"), ("es", "6")]


async def test_a_player_in_two_servers_plays_both_dailies(chat, ada):
    away = chat.new_server("Away")
    await away.member("Admin", admin=True).run("wordle-admin setup", language="fr")
    await chat.set_word("crane")
    await chat.set_word("plage", language="fr")
    abroad = ada.visiting(away)
    await ada.guess("slate")
    assert "1/6 used" in await abroad.guess("route")
    assert "3/6 used" in await ada.guess("moist", "build")
    await abroad.guess("table")
    assert "French" in await ada.in_dm().guess("plage")  # a DM carries on with the last game
    await ada.guess("crane")
    assert "**Ada** · 4/6" in await ada.run("wordle leaderboard")
    assert "**Ada** · 3/6" in await abroad.run("wordle leaderboard")


async def test_a_players_own_language_is_for_dms_and_practice(chat, ada):
    await ada.run("wordle settings", language="nl")
    assert "Dutch" in await ada.in_dm().run("wordle play")
    assert "Dutch" not in await ada.run("wordle play")
    assert "In Dutch I have only words of 5 letters" in await ada.run("wordle practice", length=6)
    assert "Dutch" in await ada.run("wordle practice")
    assert "6 letters" in await ada.run("wordle practice", length=6, language="en")


async def test_statistics_name_their_language_unless_it_is_the_readers(chat, ada, locales):
    async def title(**options):
        return (await ada.in_dm().run("wordle stats", **options)).text.splitlines()[0]

    assert await title() == "Statistics"
    await ada.run("wordle settings", language="fr")
    assert await title() == "Statistics · French"
    assert await title(source="nyt") == "NYT Wordle statistics"
    locales[ada.id] = "fr"
    assert await title() == "Statistiques"


async def test_a_reminder_leads_to_the_servers_puzzle(chat, admin, ada):
    await admin.run("wordle-admin setup", language="pt")
    await ada.run("wordle settings", reminder_hour=8)
    await chat.wait_until("2026-01-01T08:01Z")
    [reminder] = ada.actor.user.dm_channel.history()
    assert "Portuguese" in await ada.in_dm().see(reminder).press(said("pt", "Play"))


async def test_the_hosts_language_is_for_those_who_chose_none(chat, ada):
    chat.resources = replace(chat.resources, default_language="fr")
    await chat.restart()
    assert "French" in await ada.run("wordle play")


async def test_a_servers_own_language_is_offered_and_never_assumed(chat, admin, ada, locales):
    guild = chat.env.bot.get_guild(chat.server.guild.id)
    guild.preferred_locale, guild._system_channel_id = (
        discord.Locale.french,
        chat.server.channel.id,
    )
    await chat.env.bot.get_cog("NoticesCog").on_guild_join(guild)
    offer = ada.see(*chat.server.all_posts)
    assert "français" in offer and "French" not in await ada.run("wordle play")
    assert "Manage Server" in await offer.press(offer.buttons[0])
    locales[guild.id] = "fr"
    assert "Play in French" in (await admin.run("wordle-admin setup")).buttons
    assert (await offer.press(offer.buttons[0], by=admin)).buttons == ["Settings", "Recap and role"]
    assert "French" in await ada.run("wordle play")


@pytest.mark.parametrize("language", languages())
async def test_each_keyboard_and_example_has_its_tiles(chat, admin, ada, tiles, language):
    await admin.run("wordle-admin setup", language=language)
    keys = re.findall(r"<:(\w+)_untried", (await ada.run("wordle play")).text)
    assert "".join(keys).replace("ntilde", "ñ") == "".join(language_named(language).keyboard)
    help_screen = await ada.run("wordle help")
    assert all(f"_{colour}" in help_screen for colour in ("green", "yellow", "grey"))


async def test_a_change_of_language_keeps_the_recap_and_its_buttons(chat, admin, ada):
    await chat.set_word("crane")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    await ada.guess("crane")
    await admin.run("wordle-admin setup", language="es")
    await chat.wait_until("2026-01-02T12:31Z")
    recap = ada.see(chat.server.posts[-1])
    assert "The word was **CRANE**" in recap
    assert "**Ada** · 1/6" in await recap.press("Standings")
    assert "first here to finish" in await recap.press("Friends")


@pytest.mark.parametrize(("in_spanish", "word"), [(1, "CRANE"), (2, "PLAYA")])
async def test_the_day_of_a_change_is_recapped_in_its_busier_language(chat, admin, ada, in_spanish, word):
    await chat.set_word("crane")
    await chat.set_word("playa", language="es")
    assert "change back" not in await admin.run(
        "wordle-admin setup", channel=chat.server.channel, language="en"
    )
    await ada.guess("crane")
    assert "Those in English return" in await admin.run("wordle-admin setup", language="es")
    for player in (ada, admin)[:in_spanish]:
        await player.guess("playa")
    await chat.wait_until("2026-01-02T12:31Z")
    assert f"**{word}**" in ada.see(chat.server.posts[-1])


async def test_a_guess_after_a_change_of_language_asks_which_game(chat, admin, ada):
    await chat.set_word("crane")
    await ada.guess("slate")
    await admin.run("wordle-admin setup", language="es")
    question = await ada.guess("radio")
    assert any("Spanish" in label for label in question.buttons)


async def test_an_english_game_from_elsewhere_is_read_as_english(admin, ada):
    await admin.run("wordle-admin setup", language="es")
    assert "Review · CRANE" in await ada.run("wordle review", words="slate crane")
    assert "`CRANE`" in await ada.run("hint", clues="slate:bbgbg crave:gggbg")


async def test_hints_and_the_notice_of_a_missed_game_keep_accents(chat, admin, ada):
    await admin.run("wordle-admin setup", language="es")
    await chat.set_word("arbol", language="es")
    await ada.guess("labor")
    assert "`ÁRBOL`" in await ada.run("hint") and "`ÁRBOL`" in await ada.run("hint", kind="best")
    await chat.wait_until("2026-01-02T12:00Z")
    assert "The word was **ÁRBOL**" in await ada.run("wordle play")
    assert "`ÁRBOL`" in await ada.run("wordle history")


async def test_a_german_player_may_type_an_umlaut_either_way(chat, admin, ada, ben):
    await admin.run("wordle-admin setup", language="German")
    await chat.set_word("kaese", language="de")
    await ada.guess("blöd")
    assert "2/6" in await ada.in_dm().say("Käse")
    assert "The word was **KÄSE**" in await ben.guess("KAESE")


async def test_a_doubtful_word_is_a_guess_that_can_be_reviewed_but_not_a_challenge(chat, ada):
    await chat.set_word("crane")
    assert "`GLOWY`" in await (await ada.guess("glowy", "crane")).press("Review")
    assert "none of my dictionaries" in await ada.run("wordle challenge", word="glowy")


async def test_an_italian_player_may_type_an_apostrophe_for_an_accent(chat, admin, ada):
    await admin.run("wordle-admin setup", language="it")
    await chat.set_word("virtu", language="it")
    await ada.guess("unita'")
    assert "2/6" in await ada.in_dm().say("virtu\u2019")
