"""These dialogs write a challenge or a reply, for the player to paste into any chat or mail."""

from PySide6.QtGui import QGuiApplication, QKeyEvent

from bullscows_qt.game.ids import open_id
from bullscows_qt.game.limits import usual_limit
from bullscows_qt.game.match import Match
from bullscows_qt.game.players import clean_name
from bullscows_qt.game.starting import solo
from bullscows_qt.qt.board.palette import Palette
from bullscows_qt.qt.dialogs.name_field import NameField
from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Dialog, Form
from bullscows_qt.qt.kit.keys import typed_symbol
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.qt.kit.widgets import Button, tab_through
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Code, Refusal, Rules, parse_code
from bullscows_qt.text.french_digits import as_meant
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import code_description, entry_refusal_text, refusal_text

from ..by_message import challenge, match_of, reply
from ..link_wording import link_text
from ..links import Link
from ..own_name import keep_own_name, own_name


class CodeField(TextField):
    """This reads keys as the entry row does, so that any layout types digits and pegs."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (text := typed_symbol(event, self.rules)) and text != event.text():
            self.insert(text)
        else:
            super().keyPressEvent(event)


class LinkDialog(Dialog):
    """This asks for a name and, once `_ask_for_code` is called, for a code to type or click."""

    def __init__(self, shell: Shell, title: str, copy: str) -> None:
        super().__init__(shell.window, title)
        self._shell = shell
        self._rules: Rules | None = None
        self.name = NameField(self, tr("Optional"))
        self.name.setText(own_name(shell.play.data))
        self.form = Form()
        self.form.add(tr("&Your name"), self.name)
        self.body.addLayout(self.form)
        self.copy = self.add_foot(copy, self._copy)

    def _link(self, name: str) -> Link:
        raise NotImplementedError

    def _ask_for_code(self, label: str, rules: Rules) -> None:
        self.secret, self.keys = CodeField(rules), Palette()
        self.form.add(label, self.secret)
        self.body.insertWidget(self.body.indexOf(self.message), self.keys)
        self.foot.insertWidget(0, Button(tr("Delete"), self.secret.backspace))
        self.keys.picked.connect(
            lambda symbol: self.secret.insert(self.secret.rules.alphabet[symbol])
        )
        self._show_keys(rules)
        self.secret.setFocus()

    def _show_keys(self, rules: Rules) -> None:
        self._rules = self.secret.rules = rules
        self.keys.show_rules(rules)
        tab_through(self.name, self.secret, *self.keys.pegs.values())

    def _code(self, rules: Rules) -> Code:
        rules.check_secret(code := parse_code(rules, as_meant(rules, self.secret.text())))
        return code

    def _copy(self) -> None:
        try:
            link = self._link(clean_name(self.name.text()))
        except Refusal as refusal:
            rules = self._rules
            said = entry_refusal_text(rules, refusal) if rules else refusal_text(refusal)
            self.tell(said, "costly")
            return
        self.accept()
        data = self._shell.play.data
        keep_own_name(data, (link.replier or link.sender).name)
        if link.replier:  # It must count for nothing if it is pasted back here.
            data.flow.share(match_of(link, ""))
        if link.in_return:
            data.flow.share(open_id(link.in_return, data.lists))
        copy_about(self._shell, link.game, link_text(link), tr("Copied. Paste it to your friend."))


class ChallengeDialog(LinkDialog):
    """This sends a code that the player chooses."""

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell, tr("Send a friend a code"), tr("Copy the challenge"))
        self.sizes = SizeForm(shell.play.data.lists, rules, usual_limit(rules))
        self.body.insertWidget(0, self.sizes)
        self._ask_for_code(tr("Your &code"), rules)
        self.sizes.changed.connect(self._show_rules)
        self._show_rules()

    def _show_rules(self) -> None:
        with self.trying():
            self._show_keys(self.sizes.rules())
            self.tell(tr("Choose {code}.").format(code=code_description(self.secret.rules)))

    def _link(self, name: str) -> Link:
        rules = self.sizes.rules()
        return challenge(solo(rules.opened_up(), self._code(rules), self.sizes.guess_limit()), name)


class ScoreToBeatDialog(LinkDialog):
    """This sends a game that the player has finished."""

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell, tr("Challenge a friend"), tr("Copy the challenge"))
        self._match = match
        self.tell(tr("Your friend gets this same code, and your score to beat."))

    def _link(self, name: str) -> Link:
        return challenge(self._match, name)


class ReplyDialog(LinkDialog):
    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell, tr("Send a reply"), tr("Copy the reply"))
        self._match = match
        self._ask_for_code(tr("A &code in return"), match.rules)
        self.secret.setPlaceholderText(tr("Optional"))
        text = tr("The reply has your guesses. To send a code back, choose {code}.")
        self.tell(text.format(code=code_description(match.rules)))

    def _link(self, name: str) -> Link:
        in_return = self._code(self._match.rules) if self.secret.text().strip() else None
        return reply(self._match, name, in_return)


def copy_about(shell: Shell, match: Match, text: str, notice: str) -> None:
    """Copy a text that can open this match, and note that the match has been shared."""
    shell.play.data.flow.share(match)
    QGuiApplication.clipboard().setText(text)
    shell.notices.tell(notice)
