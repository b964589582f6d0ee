"""These put a game ID, a result, a challenge or a reply on the clipboard.

Each is about the game on the board, unless it is given another match.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.match import Match
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr

from ..by_message import match_of
from ..link_wording import link_text
from ..links import Link
from ..own_name import OwnName
from ..result_wording import share_text
from .link_dialogs import ChallengeDialog, LinkDialog, ReplyDialog, ScoreToBeatDialog
from .share_dialog import ShareDialog


def copy_id(shell: Shell) -> None:
    match = shell.play.data.flow.game.match
    text = game_id(match)
    _copy(shell, match, text, tr("Copied {id}. Send it to a friend.").format(id=text))


def copy_result(shell: Shell, match: Match | None = None) -> None:
    match = match or shell.play.data.flow.game.match
    _copy(shell, match, share_text(match), tr("Copied your result, with no spoilers."))


def offer_result(shell: Shell, match: Match | None = None) -> None:
    data = shell.play.data
    match = match or data.flow.game.match
    if match.awaits_reply:
        reply(shell, match)
        return
    data.flow.share(match)  # The picture has the ID on it.
    dialog = ShareDialog(shell.window, match, data.store, shell.play.workers.files)
    dialog.text_wanted.connect(lambda: copy_result(shell, match))
    dialog.challenge_wanted.connect(lambda: score_to_beat(shell, match))
    dialog.open()


def challenge(shell: Shell, rules: Rules | None = None) -> None:
    lists, rules = shell.play.data.lists, rules or shell.play.state.rules
    _write(shell, partial(ChallengeDialog, lists=lists, rules=rules))


def reply(shell: Shell, match: Match) -> None:
    _write(shell, partial(ReplyDialog, match=match))


def score_to_beat(shell: Shell, match: Match) -> None:
    _write(shell, partial(ScoreToBeatDialog, match=match))


def _write(shell: Shell, make_dialog: Callable[[QWidget, str], LinkDialog]) -> None:
    data = shell.play.data

    def copy(link: Link) -> None:
        OwnName(data).keep((link.replier or link.sender).name)
        if link.replier:  # It must count for nothing if it is pasted back here.
            data.flow.share(match_of(link, "", tr("Your friend")))
        if link.in_return:
            data.flow.share(open_id(link.in_return, data.lists))
        _copy(shell, link.game, link_text(link), tr("Copied. Paste it to your friend."))

    dialog = make_dialog(shell.window, OwnName(data).text)
    dialog.written.connect(copy)
    dialog.open()


def _copy(shell: Shell, match: Match, text: str, notice: str) -> None:
    shell.play.data.flow.share(match)
    QGuiApplication.clipboard().setText(text)
    shell.notices.tell(notice)
