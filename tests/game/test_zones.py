import random
import subprocess
import sys
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from guildle.game.errors import Refusal
from guildle.parsing.zones import find_configured_zone, find_zone, name_of, reading, suggest_zones
from guildle.parsing.zones.everyday import everyday_names
from guildle.parsing.zones.names import clock_of, present_zones
from guildle.parsing.zones.places import keys_starting, places_called
from guildle.parsing.zones.reading import zones_meant
from guildle.parsing.zones.spelling import LONGEST
from guildle.render.text import explained

SPELLINGS = {
    "America/New_York": "Boston|New York City|new york|NYC|EST|edt|ET|E.S.T.|eastern time|US eastern|EST/EDT|"
    "Eastern Standard Time|Eastern Time (US & Canada)|east coast|Portland, Maine|portland me|Florida|"
    "Washington, D.C.|Atlanta Georgia|Georgia, USA|I live in Ohio|America/Boston|Cambridge, MA|"
    "America/New York|(UTC-05:00) Eastern Time|Boston, US · America/New York · 05:21|New York State|"
    "Long Island|EST-5|EDT (-4)|Suffolk, VA",
    "America/Chicago": "central|CST|Central Time|Texas|Paris, TX|Austin, Texas, USA|St. Louis|Saint Louis MO|"
    "Smallville, Kansas|Birmingham Alabama|Nashville",
    "America/Denver": "MST|mountain time|Colorado|El Paso|Salt Lake City|Ft Collins",
    "America/Phoenix": "Arizona|Tucson|MST Arizona|arizona time",
    "America/Los_Angeles": "Seattle|california|PST|pacific time|LA|San Francisco|Portland, OR|"
    "Washington State|San Jose, California|Vancouver, WA|Seattle, Washington|PST -8|PST-08:00",
    "America/Toronto": "Ontario|London, Ontario|Montréal|Québec|Ottawa Canada",
    "America/Vancouver": "Vancouver|Victoria, BC",
    "America/Sao_Paulo": "São Paulo|Sao Paulo|SAO PAULO, BRASIL|Sa\u0303o Paulo|Rio de Janeiro|BRT|Brasília",
    "America/Mexico_City": "Ciudad de México|CDMX|Guadalajara",
    "America/Bogota": "Cali, Colombia",
    "America/Cancun": "Cancún",
    "Asia/Karachi": "Islamabad|Lahore|Hyderabad, Pakistan",
    "America/Caracas": "Barcelona, Venezuela",
    "America/Santiago": "Chile|Santiago",
    "Europe/London": "UK|U.K.|BST|British Summer Time|England|Scotland|United Kingdom|London|London UK|"
    "Edinburgh|uk time|Perth, Scotland|Londres|🇬🇧|Manchester, England|"
    "Newcastle UK|Newcastle England|Surrey UK|Surrey, England|Hampshire|Kent England|Dorset|Fife",
    "Europe/Paris": "CET|CEST|Central European Time|Paris France|France, Paris|Lyon| europe/PARIS |"
    "Europe\\Paris|<Europe/Paris>|Ｐａｒｉｓ|Paris (France)|UTC+1 Paris",
    "Europe/Berlin": "München|Muenchen|Munchen|Munich|Köln|Koeln|Cologne|Deutschland|Germany|Allemagne|"
    "Bavaria|Düsseldorf|Nürnberg|Frankfurt|Europe/Munich|München, Bayern|MEZ|Gießen",
    "Europe/Madrid": "Barcelona|Spain|España|Sevilla|Seville|Valencia, Spain|Catalunya",
    "Europe/Amsterdam": "Den Haag|The Hague|Holland|the Netherlands|(UTC+01:00) Amsterdam, Berlin",
    "Europe/Rome": "Roma|Milano|Firenze|Italia",
    "Europe/Warsaw": "Kraków|Łódź|Lodz|Polska",
    "Europe/Zurich": "Genève|Geneva|Schweiz",
    "Europe/Lisbon": "Portugal|Lisboa",
    "Europe/Kyiv": "Kiev|Київ|Ukraine",
    "Europe/Moscow": "Москва|St Petersburg, Russia|MSK",
    "Europe/Istanbul": "İstanbul|Türkiye|Turkey|Ankara",
    "Atlantic/Canary": "Tenerife|Canary Islands",
    "Asia/Kolkata": "Delhi|New Delhi|India|Bombay|Bangalore|Kerala|India Standard Time|IST India|UTC+5:30|"
    "+0530|GMT +5.5|Hyderabad, India|IST +5:30",
    "Asia/Kathmandu": "Nepal|UTC+05:45",
    "Asia/Shanghai": "Beijing|Peking|北京|China|China Standard Time",
    "Asia/Tokyo": "東京|日本|Japan|Osaka|JST",
    "Asia/Seoul": "서울|South Korea|KST",
    "Australia/Sydney": "NSW|Canberra|AEDT|Newcastle, Australia",
    "Australia/Brisbane": "Queensland|Gold Coast",
    "Pacific/Auckland": "New Zealand|NZ|Wellington|NZST",
    "US/Pacific": "us/pacific",
    "UTC": "utc|UTC+0|GMT-0|+00:00|Coordinated Universal Time",
    "Etc/GMT-2": "GMT+2|+2|utc + 2|UTC+02:00|+0200|(GMT+2)|UTC plus 2|ＵＴＣ＋２|Etc/GMT-2",
    "Etc/GMT+3": "GMT-3|UTC−3|-03|utc–3",
}


def refusal_of(text):
    with pytest.raises(Refusal) as raised:
        find_zone(text)
    return raised.value


@pytest.mark.parametrize(
    ("text", "name"), [(text, name) for name, texts in SPELLINGS.items() for text in texts.split("|")]
)
def test_zones_are_found_as_people_type_them(text, name):
    assert find_zone(text).key == name
    assert suggest_zones(text)[0].zone.key == name


@pytest.mark.parametrize(
    ("text", "likely"),
    [
        ("usa", "New_York Chicago Los_Angeles Denver"),
        ("United States", "New_York Honolulu"),
        ("IST", "Kolkata Dublin Jerusalem"),
        ("Canada", "Toronto Vancouver"),
        ("Australia", "Sydney Brisbane Perth"),
        ("AEST", "Sydney Brisbane"),
        ("Brasil", "Sao_Paulo Manaus"),
        ("Georgia", "Tbilisi New_York"),
        ("Washington", "Los_Angeles New_York"),
        ("Tennessee", "Chicago New_York"),
        ("Cambridge", "London New_York"),
        ("Newcastle", "London Sydney"),
        ("Surrey", "London Vancouver"),
        ("Cheshire", "London New_York"),
        ("Suffolk", "London New_York"),
        ("Norfolk", "London New_York"),
        ("Cali", "Los_Angeles Bogota"),
        ("San José", "Los_Angeles Costa_Rica"),
        ("Smallville, USA", "New_York Chicago"),
        ("EST or PST", "New_York Los_Angeles"),
    ],
)
def test_an_ambiguous_name_gives_a_choice(text, likely):
    refusal = refusal_of(text)
    assert set(likely.split()) <= {zone.key.rpartition("/")[2] for zone in refusal.zones}


@pytest.mark.parametrize(
    "text", ["Mars", "PST+3", "west", "", " ", "time", "../etc/passwd", "localtime", "\ud800", "\0"]
)
def test_unknown_zones_are_refused(text):
    assert "not a time zone I know" in explained(refusal_of(text))


@pytest.mark.parametrize(("text", "meant"), [("Seatle", "Seattle"), ("Califronia", "California")])
def test_a_misspelling_is_asked_about(text, meant):
    assert f"Did you mean {meant}" in explained(refusal_of(text))


@pytest.mark.parametrize("text", ["UTC+15", "-13", "GMT+2:10", "+1:30", "5", "UTC 2", "+" + "9" * 99])
def test_an_offset_that_no_clock_keeps_is_refused(text):
    assert "not an offset" in explained(refusal_of(text))


@pytest.mark.parametrize(
    "minutes", [*range(-12 * 60, 15 * 60, 60), -570, -210, 210, 270, 330, 345, 390, 525, 570]
)
def test_an_offset_opens_again_from_its_stored_name(minutes):
    zone = find_zone(f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60}:{abs(minutes) % 60:02}")
    reopened = ZoneInfo.no_cache(zone.key)
    assert datetime(2026, 1, 15, tzinfo=reopened).utcoffset() == timedelta(minutes=minutes)


@pytest.mark.parametrize(("stored", "hours", "shown"), [("EST", -5, "EST"), ("Etc/GMT+2", -2, "UTC-2")])
def test_stored_fixed_zones_keep_their_meaning(stored, hours, shown):
    zone = ZoneInfo(stored)
    assert (datetime(2026, 7, 1, tzinfo=zone).utcoffset(), name_of(zone)) == (timedelta(hours=hours), shown)


def test_every_zone_is_found_by_its_key_and_by_the_name_that_is_shown():
    for name in available_timezones() - {"localtime", "Factory"}:
        if "/" in name:
            assert find_zone(name).key == name
            assert clock_of(find_zone(name_of(ZoneInfo(name))).key) == clock_of(name)
        else:
            assert find_configured_zone(name)


def test_a_host_can_name_any_zone_by_its_city():
    for name in present_zones():
        assert clock_of(find_configured_zone(name.rpartition("/")[2]).key) == clock_of(name), name
    assert find_configured_zone("Georgia").key == "Asia/Tbilisi"
    assert find_configured_zone("EST").key == "America/New_York"


def test_every_zone_in_the_tables_opens():
    named = {zone for key in keys_starting("") for place in places_called(key) for zone in place.zones}
    named |= {zone for zones in everyday_names().values() for zone in zones}
    assert len(named) > 400 and named <= available_timezones()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("bost", "America/New_York"),
        ("münc", "Europe/Berlin"),
        ("calif", "America/Los_Angeles"),
        ("east", "America/New_York"),
        ("europe/lo", "Europe/London"),
        ("Portland, Ma", "America/New_York"),
        ("paris tex", "America/Chicago"),
        ("Seatle", "America/Los_Angeles"),
        ("usa", "America/New_York"),
    ],
)
def test_suggestions_lead_with_the_likeliest(typed, first):
    assert suggest_zones(typed)[0].zone.key == first


def test_an_abbreviation_is_not_taken_for_the_start_of_a_place():
    assert [each.zone.key for each in suggest_zones("EST")] == ["America/New_York"]


def test_the_table_is_not_read_for_a_zones_own_name():
    script = (
        "from guildle.parsing.zones import *; from guildle.parsing.zones.places import _table;"
        "[find_configured_zone(text) for text in ('UTC', 'Paris', 'EST', '+2')]; find_zone('Asia/Tokyo');"
        "print(_table.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"


@pytest.mark.parametrize("unit", ["a ", "us ", "paris, ", "(", "(a)", "+1", "\u0301", "a/", "in ", "usa,"])
def test_the_work_is_bounded_however_long_the_text(unit, monkeypatch):
    looked_up = []
    monkeypatch.setattr(reading, "places_called", lambda key: looked_up.append(key) or places_called(key))
    suggest_zones(unit * (LONGEST // len(unit)))
    assert len(looked_up) < 2000
    looked_up.clear()
    assert "not a time zone I know" in explained(refusal_of(unit * 100_000))
    assert suggest_zones(unit * 100_000) == looked_up == []


def test_fuzzed_text_ends_in_a_zone_or_a_refusal():
    rng = random.Random(17)
    pieces = [word for texts in SPELLINGS.values() for text in texts.split("|") for word in text.split()]
    pieces += [*"+-−:.,;/\\()[]·|'&0159 \n\0\ud800\udfff\u0301\u200b²٣", "UTC", "30", "time", "city", " or "]
    found, refusals = 0, []
    for _ in range(1500):
        parts = [
            rng.choice(pieces) if rng.random() < 0.9 else chr(rng.randrange(0x110000))
            for _ in range(rng.choice([1, 2, 2, 3, 5, 14]))
        ]
        text = rng.choice(["", " ", ", "]).join(parts)
        assert len(suggest_zones(text)) <= 25
        try:
            assert ZoneInfo.no_cache(find_zone(text).key)
            found += 1
        except Refusal as refusal:
            refusals.append(refusal)
    assert min(found, len(refusals)) > 150
    assert all(map(explained, refusals))


@pytest.mark.parametrize(
    ("zone", "spoken"),
    {
        "Europe/Paris": "heure de Paris|French time|heure d'Europe centrale|Mitteleuropäische Zeit",
        "America/Santiago": "hora de Chile|hora chilena|Chilean time|horario de Santiago de Chile",
        "Europe/Berlin": "German time|deutsche Zeit|Berliner Zeit|heure allemande|Zeitzone Deutschland",
        "Europe/Madrid": "hora española|hora de España|Spanish time|hora peninsular española",
        "Europe/Rome": "ora italiana|ora di Roma|Italian time|fuso orario dell'Italia",
        "Europe/Amsterdam": "Nederlandse tijd|Dutch time|tijd in Amsterdam|Amsterdamse tijd",
        "Europe/Lisbon": "hora de Lisboa|Portuguese time|hora de Portugal continental",
        "America/Sao_Paulo": "horário de Brasília|horário do Rio de Janeiro|fuso de São Paulo",
        "America/New_York": "hora oriental|heure de l’Est nord-américain|hora de Nueva York",
        "Europe/Vienna": "Austrian time|Wiener Zeit|österreichische Zeit",
        "Europe/Brussels": "heure belge|Belgian time|Belgische tijd|Vlaamse tijd",
        "America/Panama": "hora panameña",
        "America/Argentina/Buenos_Aires": "hora porteña|hora argentina|Argentinian time",
        "America/Santo_Domingo": "hora dominicana|Dominican time",
        "America/Cayenne": "heure de Guyane|heure guyanaise",
        "Atlantic/Canary": "hora canaria|hora de las Canarias",
        "Asia/Bangkok": "Thai time",
        "Africa/Lagos": "Nigerian time",
        "Europe/Istanbul": "Turkish time|türkische Zeit",
    }.items(),
)
def test_a_zone_as_it_is_spoken_of(zone, spoken):
    assert [text for text in spoken.split("|") if zones_meant(text) != [zone]] == []


@pytest.mark.parametrize(
    "text",
    [
        "hora de comer",
        "bed time",
        "hora",
        "heure de",
        "dinner time",
        "game time",
        "server time",
        "my time",
        "mi hora",
        "normal time",
        "hora normal",
        "western time",
        "island time",
        "prime time",
        "ora solare",
        "lunch time",
        "Berliner",
    ],
)
def test_a_time_that_names_no_place_is_no_zone(text):
    assert zones_meant(text) == []
