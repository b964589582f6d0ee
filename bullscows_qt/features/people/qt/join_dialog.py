"""This dialog asks who else someone is, and says what joining the two will do."""

from collections.abc import Mapping

from bullscows_qt.features.records.qt.data_files import DataFiles
from bullscows_qt.game.people import Person, joining_order
from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.replacing import check_join
from bullscows_qt.text.language import tr

from ..wording import join_question, standing_text


class JoinDialog(Dialog):
    """It opens with nobody chosen, so that Enter alone joins nobody."""

    def __init__(
        self, shell: Shell, person: Person, names: Mapping[Person, str], games: Mapping[int, int]
    ) -> None:
        super().__init__(shell.window, tr("Join two people"))
        self._shell, self._person, self._names = shell, person, names
        others = [
            (f"{name} · {standing_text(each, games.get(each.id, 0))}", each)
            for each, name in names.items()
            if each != person
        ]
        self.other = Choice([(tr("Choose someone"), None), *others])
        label = tr("{name} is the same person as").format(name=names[person])
        form = Form(stacked=True)
        form.add(label.replace("&", "&&"), self.other)
        self.other.name(label)
        self.body.addLayout(form)
        self.message.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self.join = self.add_foot(tr("Join them"), self._submit)
        self.other.currentIndexChanged.connect(self._check)
        self._check()

    def _check(self) -> None:
        if self.other.value:
            person, to = joining_order(self._person, self.other.value)
            with self.trying(self.join):
                self._shell.play.data.store.read(lambda db: check_join(db, person.id, to.id))
                self.tell(join_question(self._names[person], self._names[to], person.role))
        else:
            self.join.setEnabled(False)
            self.tell(tr("Use this if one person is here twice, perhaps under two names."))

    def _submit(self) -> None:
        person, to = joining_order(self._person, self.other.value)
        self.accept()
        DataFiles(self._shell).join_people(person, to, [self._names[person], self._names[to]])
