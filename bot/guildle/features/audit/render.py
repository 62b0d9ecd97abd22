"""The audit, in words that need no statistics. It gives odds, and calls nobody a cheat."""

from guildle.features.audit.service import DAYS, Audit, Played, PlayersGames, Suspect
from guildle.game.game import Outcome
from guildle.people.player import plain
from guildle.render.cards import Button, Card, Tone, paging
from guildle.render.games import result_score
from guildle.render.i18n import _, ngettext, number
from guildle.render.text import dotted, duration, lines, name, page_label, paragraphs, short_day, shown

_LISTED = 10
_BILLION = 10**9


def audit_card(audit: Audit) -> Card:
    looked_at = _(
        "Last {days} days · players: {players} · games: {games}",
        days=DAYS,
        players=audit.players,
        games=audit.games,
    )
    if not audit.suspects:
        return Card(
            _("Nobody here has been luckier than chance can explain."), _("Audit"), looked_at, tone=Tone.WON
        )
    shown, others = audit.suspects[:_LISTED], len(audit.suspects) - _LISTED
    text = paragraphs(
        _("These results are too lucky to believe. Skill does not explain them, but knowing the word would."),
        *map(_suspect, shown),
        ngettext("{n} more", "{n} more", others) if others > 0 else None,
        _(
            "`/wordle-admin remove` leaves a player off the boards. With "
            "`/wordle-admin setup daily:personal` everyone gets a word of their own, so nobody can be "
            "told it."
        ),
    )
    buttons = tuple(
        Button(plain(each.name)[:32] or _("Someone"), "audit", (each.player_id,)) for each in shown
    )
    return Card(text, _("Audit"), looked_at, buttons, Tone.WARNING)


def players_games_card(games: PlayersGames) -> Card:
    player, page = games.player, games.page
    within_chance = _("**{player}** has been no luckier than chance can explain.", player=name(player.name))
    text = paragraphs(
        _suspect(player) if player.is_named else within_chance,
        *(_game(each, private=games.private) for each in page.entries),
    )
    hidden = _("Words stay hidden while you could still score on them.")
    note = _("This player keeps their words private.") if games.private else hidden
    footer = dotted(page_label(page), None if all(each.show_words for each in page.entries) else note)
    return Card(text, _("Audit"), footer, paging("audit+", (player.player_id,), page))


def notice_card() -> Card:
    text = _("Some results in this server are luckier than chance can explain.")
    return Card(text, None, _("Only admins are told this."), (Button(_("Audit"), "audit"),), Tone.WARNING)


def _suspect(suspect: Suspect) -> str:
    finds = suspect.luck.oddest
    assert finds, "odds so long come from finding words"
    return lines(
        dotted(f"**{name(suspect.name)}**", ngettext("{n} game", "{n} games", suspect.luck.games)),
        ngettext(
            "On guess {turn}, found the word once. By luck alone, that happens {expected} times.",
            "On guess {turn}, found the word {n} times. By luck alone, that happens {expected} times.",
            finds.found,
            turn=finds.turn,
            expected=number(finds.expected, 1 if finds.expected >= 0.1 else 3),
        ),
        _(
            "The odds of any honest player here being this lucky are under 1 in {odds}.",
            odds=_round_down(min(suspect.odds, _BILLION)),
        ),
    )


def _round_down(odds: float) -> int:
    """To its first digit, as the rest would be false precision."""
    digits = str(int(odds))
    return int(digits[0].ljust(len(digits), "0"))


def _game(played: Played, *, private: bool) -> str:
    result, game, show_words = played
    rating = (
        None
        if private or result.skill is None
        else _("skill {skill} · luck {luck}", skill=result.skill, luck=result.luck)
    )
    taken = duration(result.ends_at - game.started_at) if game.outcome is not Outcome.EXPIRED else None
    words = " ".join(map(shown, game.guesses))
    return lines(
        dotted(f"**{short_day(result.day)}** {result_score(result)}", f"<t:{game.started_at}:t>", taken),
        rating,
        words if show_words else None,
    )
