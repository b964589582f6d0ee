"""Ann and Bo are players at one computer, and Ann is playing. Any other name is a guest's."""

from bullscows_qt.game.people import Avatar, Person, new_id
from tests.support import person


class Family(person.Person):
    def __init__(self, path):
        super().__init__(path)
        self.rename(self.data.people.current.id, "Ann")
        self.data.people.make_player(Person(new_id(), "Bo", Avatar.FROG))

    def id_of(self, name):
        (found,) = [each.id for each in self.data.people.everyone.values() if each.name == name]
        return found

    def rename(self, who, name):
        self.data.people.save(self.data.people.everyone[who]._replace(name=name))
        self.play.show_people()

    def switch_to(self, name):
        self.data.people.choose(self.id_of(name))
        self.restart()
