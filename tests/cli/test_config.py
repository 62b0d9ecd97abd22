import stat
from pathlib import Path

import pytest

from guildle.config import Config, ConfigError, checked_token, load_config
from guildle.config.env_file import save_setting
from guildle.storage.engine.address import read_address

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
    save_setting("DISCORD_TOKEN", checked_token(" Bot new.to.ken\n"), env_file)
    assert env_file.read_text("utf-16") == "DISCORD_TOKEN=new.to.ken\nTIMEZONE=Europe/Paris\n"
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


EVERY_SETTING = {
    "DISCORD_TOKEN": "aa.bb.cc",
    "DATABASE_URL": "games#2.db",
    "TIMEZONE": "Paris",
    "READ_MESSAGES": "true",
    "SHARD_COUNT": "4",
    "SHARD_IDS": "0, 1",
    "LOG_LEVEL": "debug",
    "BACKUPS_KEPT": "3",
    "WORD_LANGUAGE": "es",
}


@pytest.mark.parametrize("form", ["%s # restored on Monday", "%s\t#it's 2", '"%s" # the "old" one', "%s\r"])
def test_a_comment_that_the_environment_kept_is_dropped(env_file, form):
    clean = load_config(env_file, EVERY_SETTING)
    assert clean.database_url == "games#2.db"
    assert load_config(env_file, {name: form % text for name, text in EVERY_SETTING.items()}) == clean
    assert load_config(env_file, dict.fromkeys(EVERY_SETTING, "# unset")) == load_config(env_file, {})


def test_a_database_that_is_named_with_its_comment_is_not_abandoned(env_file, tmp_path):
    (database := tmp_path / "games.db # restored").touch()
    with pytest.raises(ConfigError, match="a file has that whole name"):
        load_config(env_file, {"DATABASE_URL": str(database)})


@pytest.mark.parametrize("path", [r"\\nas\games\guildle.db", "//nas/games/guildle.db", r"C:\bot\new.db"])
def test_a_windows_path_is_let_through(env_file, path):
    env_file.write_text(f"DATABASE_URL={path}")
    assert read_address(load_config(env_file, {}).database_url) == Path(path)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *(
            (name, "DATABASE_URL")
            for name in ("DB_URL", "DATABSE_URL", "DATABASE_URI", "GUILDLE_DB", "DB_PATH")
        ),
        *(("TIME_ZONE", "TIMEZONE"), ("TIMEZOME", "TIMEZONE"), ("KEEP_BACKUPS", "BACKUPS_KEPT")),
    ],
)
def test_a_misspelt_setting_stops_the_start_until_the_real_one_is_set(env_file, written, meant):
    with pytest.raises(ConfigError, match=f"{meant} is not set, but {written} is"):
        load_config(env_file, {written: "x"})
    env_file.write_text(f"{written}=x")
    with pytest.raises(ConfigError, match=f"{meant} is not set, but {written} is"):
        load_config(env_file, {})
    own = {meant: EVERY_SETTING[meant]}
    assert load_config(env_file, own) == load_config(env_file.with_name("none"), own)


def test_other_programs_variables_draw_no_word(env_file):
    names = "DATABASE_USER DATABASE_NAME DB_HOST POSTGRES_PASSWORD REDIS_URL GITHUB_TOKEN TZ LANGUAGE TIMEOUT"
    env_file.write_text("".join(f"{name}=x\n" for name in names.split()) + 'KEY="two\nlines"')
    assert load_config(env_file, {}, warn=pytest.fail) == Config()


def test_the_bot_makes_the_file_private_and_names_a_misspelt_token(guildle, env_file):
    env_file.write_text("BOT_TOKEN=aa.bb.cc")
    env_file.chmod(0o644)
    said = guildle("run").stderr
    assert "made it private" in said and "DISCORD_TOKEN is not set, but BOT_TOKEN is" in said
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("file", "named"), [(".env", "DATABASE_URL is not set, but DB_URL is"), (".env.txt", "not from .env.txt")]
)
def test_no_empty_database_is_made_for_settings_that_were_not_read(guildle, tmp_path, file, named):
    (tmp_path / file).write_text("DB_URL=games.db")
    started = guildle("run")
    assert started.exit_code == 2 and named in started.stderr
    assert named in guildle("doctor", "--fix").stdout
    assert [path.name for path in tmp_path.iterdir()] == [file]


def test_the_doctor_names_every_fault_and_mends_only_when_asked(guildle, env_file):
    env_file.write_text("DB_URL=a\nTIME_ZONE=b\nLOGLEVEL=c")
    env_file.chmod(0o640)
    said = guildle("doctor").stdout
    assert all(word in said for word in ("Other users", "DB_URL", "TIME_ZONE", "LOGLEVEL"))
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o640
    said = guildle("doctor", "--fix").stdout
    assert "Other users" not in said and "TIME_ZONE" in said
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600
