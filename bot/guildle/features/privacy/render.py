"""The replies about exporting and deleting data."""

from guildle.features.privacy.files import ExportFile
from guildle.render.cards import Attachment, Button, Card, Style, Tone, cancel_button
from guildle.render.i18n import _
from guildle.render.text import paragraphs, sentences


def player_export_card(file: ExportFile) -> Card:
    return _export_card(file, _("Everything I store about you."), _("Try it in a DM with me."))


def server_export_card(file: ExportFile) -> Card:
    return _export_card(file, _("Every result on this server's boards."), _("Try another channel."))


def deletion_question() -> Card:
    text = paragraphs(
        _("This deletes your games, streaks and settings in every server, for good."), _marker()
    )
    buttons = Button(_("Confirm"), "delete!", style=Style.DANGER), cancel_button()
    return Card(text, _("Delete your data?"), buttons=buttons, tone=Tone.WARNING)


def deletion_done() -> Card:
    return Card(_marker(), _("Your data is deleted"))


def _export_card(file: ExportFile, description: str, advice: str) -> Card:
    instead = sentences(_("⚠️ I may not attach files here."), advice)
    return Card(description, _("Export"), attachment=Attachment(file.name, file.data, description, instead))


def _marker() -> str:
    return _(
        "To stop replays and re-imports, I keep only your scrambled Discord id, the time, "
        "your last puzzle's date and any removal by an admin."
    )
