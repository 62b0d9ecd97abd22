import stat

import pytest

from guildle.config import ConfigError, checked_token, load_config, save_token

PLAIN = "DISCORD_TOKEN=aa.bb.cc\nTIMEZONE=Europe/Paris\n"


@pytest.fixture
def env_file(tmp_path):
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n").encode(),
        f"# café\n{PLAIN}".encode("cp1252"),
        b" export DISCORD_TOKEN = \"aa.bb.cc\" # mine\n\ntimezone='europe/paris'",
        "DISCORD_TOKEN=“aa.bb.cc”\nTIMEZONE=Paris \nLOG_LEVEL=".encode(),
    ],
)
def test_env_files_as_people_save_them(env_file, saved):
    env_file.write_bytes(saved)
    config = load_config(env_file, {})
    assert (config.token, config.timezone.key) == ("aa.bb.cc", "Europe/Paris")
    assert "aa.bb.cc" not in repr(config)


@pytest.mark.parametrize(("text", "kept"), [("", 7), ("0", 0), ("30", 30)])
def test_how_many_backups_are_kept(env_file, text, kept):
    assert load_config(env_file, {"BACKUPS_KEPT": text}).backups_kept == kept


def test_the_environment_wins(env_file):
    env_file.write_text(PLAIN)
    assert load_config(env_file, {"TIMEZONE": "Tokyo"}).timezone.key == "Asia/Tokyo"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("TIMEZONE=UTC\n\naa.bb.cc\n", "Line 3 of"),
        ("LOG_LEVEL=loud", "LOG_LEVEL is “loud”"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "numbers below 2"),
        ("BACKUPS_KEPT=-1", "BACKUPS_KEPT is “-1”"),
        ("BACKUPS_KEPT=week", "BACKUPS_KEPT is “week”"),
        ("DATABASE_URL=mysql://me:aa.bb.cc@127.0.0.1/x", "DATABASE_URL: .* must be a file's path"),
        ("DATABASE_URL=postgres://me:aa.bb.cc/d@127.0.0.1/x", "DATABASE_URL: .* cannot be read"),
        ("DATABASE_URL=postgres://me:12?aa.bb.cc=@127.0.0.1/x", "DATABASE_URL: .* cannot be read"),
        ("DATABASE_URL=postgres://127.0.0.1/x?aa.bb.cc", "DATABASE_URL: .* cannot be read"),
        ("DATABASE_URL=postgres://127.0.0.1/x?sslmode=aa.bb.cc", "DATABASE_URL: .* sslmode must be"),
        ("DATABASE_URL=postgres://me:[YOUR-PASSWORD]@127.0.0.1/x", "DATABASE_URL: .* Put the password"),
    ],
)
def test_wrong_settings_are_named(env_file, text, message):
    env_file.write_text(text)
    with pytest.raises(ConfigError, match=message) as raised:
        load_config(env_file, {})
    assert "aa.bb.cc" not in str(raised.value)


def test_a_saved_token_is_private_and_keeps_the_other_settings(env_file):
    env_file.write_bytes(PLAIN.encode("utf-16"))
    save_token(checked_token(" Bot new.to.ken\n"), env_file)
    assert env_file.read_text() == "DISCORD_TOKEN=new.to.ken\nTIMEZONE=Europe/Paris\n"
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600


def test_something_that_is_no_token_is_refused():
    with pytest.raises(ConfigError, match="not a bot token"):
        checked_token("1211781489931452447")


WRAPPERS = [
    *("{%s}", "<%s>", "[%s]", "(%s)", "{{ %s }}", "${%s}", "`%s`", "```%s```", "||%s||", "**%s**", "__%s__"),
    *('""%s""', '"%s', "'%s';", '"<%s>"', "«%s»", "「%s」", "%s,", "%s.", "\u2060%s\u200e", "Bot <%s>"),
    *("<Bot %s>", "Token: %s", "DISCORD_TOKEN = '%s'", "Authorization: Bot %s"),
]


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_token_is_taken_out_of_its_wrapper(env_file, wrapper):
    pasted = wrapper % "aa.b-b.cc_"
    env_file.write_text(f"DISCORD_TOKEN={pasted}\nLOG_LEVEL='debug'\n", "utf-8")
    assert checked_token(pasted) == checked_token(load_config(env_file, {}).token) == "aa.b-b.cc_"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("<your token here>", "not a bot token"),
        ("${DISCORD_TOKEN}", "not a bot token"),
        ("aa.bb.cc…dd", "more in it"),
        ("aa.bb.cc dd.ee.ff", "more in it"),
        ("aa.bb. cc", "a space in the middle"),
    ],
)
def test_a_token_is_never_guessed_at(text, fault):
    with pytest.raises(ConfigError, match=fault) as raised:
        checked_token(text)
    assert "aa.bb" not in str(raised.value)


@pytest.mark.parametrize("name", ["SHARD_COUNT", "SHARD_IDS", "BACKUPS_KEPT", "TIMEZONE", "LOG_LEVEL"])
@pytest.mark.parametrize(
    "text", ["9" * 5000, "0" * 5000 + "1", "9" * 12, "-99", "1e9", "2.5", "½½", "nan0", "\udcff"], ids=len
)
def test_an_absurd_number_is_named_in_one_short_line(env_file, name, text):
    with pytest.raises(ConfigError, match=name) as raised:
        load_config(env_file, {"SHARD_COUNT": "2", name: text})
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize("text", ["4", "04", "+4", "4.0", "<4>", "{4}", "４", "4."])
def test_numbers_as_people_write_them(env_file, text):
    config = load_config(env_file, {"SHARD_COUNT": text, "BACKUPS_KEPT": text, "SHARD_IDS": "(3, 0)"})
    assert (config.shard_count, config.backups_kept, config.shard_ids) == (4, 4, [0, 3])


@pytest.mark.parametrize(
    ("level", "switch"), [("DEBUG.", "Yes."), ("ＤＥＢＵＧ", "ＯＮ"), ("<debug>", "{true}")]
)
def test_words_as_people_write_them(env_file, level, switch):
    config = load_config(env_file, {"LOG_LEVEL": level, "READ_MESSAGES": switch})
    assert (config.log_level, config.read_messages) == (10, True)


def test_an_ambiguous_zone_lists_the_likely_ones(env_file):
    with pytest.raises(ConfigError, match=r"TIMEZONE: .* Asia/Kolkata, Europe/Dublin or Asia/Jerusalem"):
        load_config(env_file, {"TIMEZONE": "IST"})
