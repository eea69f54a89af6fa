"""The words that start text mode's commands, each with its line of help."""

from gofish_lan.common.messages import _

ALIASES = {"?": "help", "exit": "quit", "deal": "start", "go": "fish"}

USAGE = {
    "tables": _("tables: list the tables."),
    "join": _("join CODE: sit at a table, or open it."),
    "solo": _("solo [LEVEL]: play bots at once."),
    "level": _("level LEVEL: choose the bots that you get when you name none."),
    "watch": _("watch CODE: follow a table."),
    "bot": _("bot [LEVEL]: add a minnow, perch, pike or shark; bot remove."),
    "rules": _("rules [PRESET or KEY=VALUE]: hear or change the rules."),
    "dealer": _("dealer NAME, random or birthday; dealer left or winner for later games."),
    "birthday": _("birthday DAY MONTH: give yours, when it decides the dealer."),
    "clock": _("clock SECONDS: set the turn clock; 0 turns it off."),
    "aid": _("aid none, hints or memory: allow hints, or hide the old log."),
    "start": _("start: deal."),
    "hand": _("hand: hear your cards."),
    "table": _("table: hear everyone's card count and sets."),
    "log": _("log [N or all]: hear the last moves."),
    "ask": _("ask NAME RANK: such as ask Ben queens."),
    "fish": _("fish [N]: take a card from the pond."),
    "hint": _("hint: hear what the asks have given away."),
    "replace": _("replace: let a bot play for an idle player."),
    "again": _("again: play another game."),
    "reopen": _("reopen: go back to the waiting room after a game."),
    "review": _("review [N]: hear your missed sure hits, or move N with all hands open."),
    "say": _("say TEXT: chat; say alone lists the phrases, and say 1 says the first."),
    "mute": _("mute NAME: stop hearing somebody."),
    "unmute": _("unmute NAME: hear them again."),
    "ladder": _("ladder: hear the ratings."),
    "standings": _("standings: hear the tournament's scores."),
    "tournament": _("tournament in or out: take part, or sit out."),
    "name": _("name NAME: change your name."),
    "bell": _("bell on or off: ring when it is your go."),
    "leave": _("leave: give up your seat, or stop watching."),
    "help": _("help: hear this list."),
    "quit": _("quit: disconnect; a seat in a game is kept for you."),
}
