"""The score pad for a real table: what each press does to it."""

from dataclasses import replace

from gamelib.engine import UserError
from gamelib.engine.french import counted, listed
from gamelib.engine.record import clean_name, distinct
from gamelib.panels.panel import OpenPanel, Typed
from gamelib.panels.presenter import Presenter
from gamelib.panels.stage import Stage

from . import score_sheet
from .deck import VALUE
from .score_sheet import MAX_ROUNDS, PadModel, Round, checked
from .score_view import PadView
from .story import NAMES


class ScorePad(OpenPanel[PadModel]):
    title = "La feuille de marque"
    purpose = "Note les cartes gagnées à chaque manche : la feuille fait les comptes."
    recall = "Retrouver une feuille récente"
    start = PadModel()

    def __init__(self, presenter: Presenter) -> None:
        self.game = presenter.for_matches
        self.shown = PadView(presenter)

    def act(self, model: PadModel, action: str, typed: Typed) -> PadModel:
        model = replace(model, doubting=False)
        closed = replace(model, corrected=0, correction=(), seat=0)
        match action.split():
            case ["noms"]:
                return self._named(model, typed)
            case ["corriger", "noms"]:
                return replace(model, naming=True)
            case ["garder", "noms"]:
                return replace(model, naming=False)
            case ["corriger", number] if int(number) != model.corrected:
                if model.corrected and model.correction != model.rounds[model.corrected - 1].won:
                    raise UserError(
                        f"Finis d'abord de corriger la manche {model.corrected} : note-la, ou annule."
                    )
                return replace(closed, corrected=int(number), correction=model.rounds[int(number) - 1].won)
            case ["joueur", seat]:
                return replace(model, seat=int(seat))
            case ["plus" | "moins" as way, number, seat, animal] if int(number) == model.number:
                return self._counted(model, int(seat), animal, 1 if way == "plus" else -1)
            case ["manche", number, *sure] if int(number) == model.number:
                return self._noted(model, closed, bool(sure))
            case ["garder"]:
                return closed
            case ["supprimer", number]:
                return replace(closed, rounds=model.rounds[: int(number) - 1] + model.rounds[int(number) :])
            case ["dernier", seat]:
                return replace(model, rounds=(*model.rounds[:-1], replace(model.rounds[-1], last=int(seat))))
            case ["effacer"]:
                return PadModel(model.names)
        return model

    def repeats(self, action: str) -> bool:
        return action.startswith(("plus ", "moins "))

    def replaces(self, model: PadModel, action: str) -> bool:
        verb = action.partition(" ")[0]
        if verb == "manche":
            return bool(model.corrected) and (not model.uncounted or action.endswith("sûr"))
        return verb in ("supprimer", "effacer") or (verb == "noms" and bool(model.rounds or model.draft))

    def summary(self, model: PadModel) -> str:
        if not model.rounds:
            return f"{listed(model.names)} : aucune manche" if model.names else ""
        scores = ", ".join(
            f"{name} {total}" for name, total in zip(model.names, self.shown.totals(model.rounds))
        )
        return f"{counted(len(model.rounds), 'manche')} : {scores}"

    def dump(self, model: PadModel) -> str:
        return score_sheet.dump(model)

    def load(self, text: str) -> PadModel:
        model = score_sheet.load(text)
        if model.names:
            self.game.start(len(model.names))
        return model

    def _named(self, model: PadModel, typed: Typed) -> PadModel:
        given = [clean_name(typed.get(f"nom{seat}", "")) for seat in range(len(NAMES))]
        names = distinct(tuple(name for name in given if name))
        self.game.start(len(names))
        if model.rounds and len(names) != len(model.names):
            raise UserError("On ne change pas le nombre de joueurs en cours de partie.")
        counts = [*model.draft, *[(0,) * len(VALUE)] * len(NAMES)]
        kept = (
            range(len(names))
            if len(names) == len(model.names)
            else [n for n, name in enumerate(given) if name]
        )
        draft = tuple(counts[seat] for seat in kept)
        return replace(model, names=names, draft=draft if any(map(any, draft)) else (), seat=0, naming=False)

    def _counted(self, model: PadModel, seat: int, animal: str, change: int) -> PadModel:
        counts = [list(pile) for pile in model.counting]
        column = list(VALUE).index(animal)
        counts[seat][column] = max(0, counts[seat][column] + change)
        won = checked(tuple(map(tuple, counts)))
        if model.corrected:
            return replace(model, correction=won)
        return replace(model, draft=won if any(map(any, won)) else ())

    def _noted(self, model: PadModel, closed: PadModel, sure: bool) -> PadModel:
        if not any(map(any, model.counting)):
            raise UserError("Aucune carte n'est comptée : touche d'abord celles de chaque pile.")
        number = model.number
        if number > MAX_ROUNDS:
            raise UserError(f"La feuille est limitée à {MAX_ROUNDS} manches.")
        if model.uncounted and not sure:
            return replace(model, doubting=True, seat=model.uncounted[0])
        last = model.rounds[number - 1].last if model.corrected else None
        rounds = (*model.rounds[: number - 1], Round(model.counting, last), *model.rounds[number:])
        return replace(closed, rounds=rounds, draft=model.draft if model.corrected else ())

    def stage(self, model: PadModel) -> Stage:
        return self.shown.stage(model)
